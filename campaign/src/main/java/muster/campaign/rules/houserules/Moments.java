package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.campaign.round.orders.Movement;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.Fleet;
import muster.campaign.state.forces.Force;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Secrets;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Runs the rules of a moment. */
public final class Moments {

    private Moments() {}

    static void run(Draft<Campaign> draft, HouseMoment moment) {
        run(draft, moment, Frozen.noMap(), Audience.ALL);
    }

    /** Says whether one of them halted the move. A rule is skipped whole for each country, army or the like for which it fails. */
    static boolean run(Draft<Campaign> draft, HouseMoment moment, SortedMap<String, Named> given, Audience witnesses) {
        boolean halted = false;
        for (RuleBook.HouseRule rule : RuleBook.of(draft.play()).at(moment)) {
            Run run = new Run(draft, rule.id(), rule.secret(), witnesses, false);
            for (SortedMap<String, Named> names : subjects(Scene.of(draft.play()), rule, given)) {
                Integer times = rule.times();
                if ((times != null && HouseFacts.of(draft.play()).usage().runs().getOrDefault(rule.id(), 0) >= times)
                        || (!run.attempt(() -> once(run, rule, names)) && run.spent())) {
                    break;
                }
            }
            halted |= run.halted();
        }
        return halted;
    }

    private static void once(Run run, RuleBook.HouseRule rule, SortedMap<String, Named> names) {
        run.spend(1);
        Knowers.Known<Boolean> holds = Conditions.test(run, rule.condition(), names);
        if (holds.value()) {
            BattleKey result =
                    rule.when() == HouseMoment.BATTLE_ENDED ? run.battle(names).key() : null;
            if (rule.times() != null
                    || (result != null
                            && !HouseFacts.of(run.draft().play())
                                    .notes(result)
                                    .ran()
                                    .contains(rule.id()))) {
                boolean uncounted = rule.times() == null && run.draft().uses(RuleChange.COUNTERS_AND_DECKS_ARE_FACTS);
                run.draft()
                        .emit(new Happenings.HouseRuleRan(rule.id(), result, uncounted ? true : null), Audience.NOBODY);
            }
        }
        // All in a battle know which armies and units are in it.
        Audience subject = rule.each() == null || names.containsKey("battle")
                ? Audience.ALL
                : Knowers.ofForce(run.draft().play(), requireNonNull(names.get(Words.of(rule.each()))));
        run.hiddenAs(subject, () -> {
            if (!Conditions.followedByAll(run, rule, names)) {
                Conditions.choose(run, rule.condition(), holds, rule.effects(), List.of(), names);
            }
        });
    }

    /** In a battle they are those in it, each with its side. They are made one at a time, since the work may run out long before the last. */
    private static Iterable<SortedMap<String, Named>> subjects(
            Scene scene, RuleBook.HouseRule rule, SortedMap<String, Named> given) {
        if (rule.each() == null) {
            return List.of(given);
        }
        Sort sort = Sort.of(rule.each());
        Engagement battle =
                Optional.ofNullable(given.get("battle")).flatMap(scene::battle).orElse(null);
        List<Named> all = battle == null ? scene.all(sort) : scene.all(sort, battle);
        return () -> all.stream()
                .map(one -> {
                    SortedMap<String, Named> names = scene.with(given, sort.word(), one);
                    return battle == null || sort == Sort.PLACE
                            ? names
                            : Frozen.with(
                                    names,
                                    "side",
                                    Named.side(
                                            battle.key(),
                                            battle.sideOf(
                                                    requireNonNullElseGet(one.country(), () -> new Seat(one.id())))));
                })
                .iterator();
    }

    static void ofBattle(Draft<Campaign> draft, HouseMoment moment, BattleKey key) {
        Campaign campaign = draft.play();
        if (Battlefield.hasMoments(campaign, key)) {
            run(
                    draft,
                    moment,
                    Scene.of(campaign).with(Frozen.noMap(), "battle", Named.of(Sort.BATTLE, key)),
                    campaign.battles().get(key).audience(campaign));
        }
    }

    static void ofCity(
            Draft<Campaign> draft,
            HouseMoment moment,
            PlaceId place,
            Seat by,
            @Nullable Seat loser,
            Audience witnesses) {
        if (draft.rule().isEmpty()) {
            run(
                    draft,
                    moment,
                    new TreeMap<>(Map.of(
                            "place",
                            Named.of(Sort.PLACE, place),
                            "country",
                            Named.of(Sort.COUNTRY, by),
                            "loser",
                            Named.of(Sort.COUNTRY, requireNonNullElse(loser, "")))),
                    witnesses);
        }
    }

    /** A landing is a step too. */
    static boolean ofStep(Draft<Campaign> draft, Movement.Step step) {
        Force force = step.force();
        ForceId army = force instanceof Army ? force.id() : step.aboard();
        SortedMap<String, Named> names = new TreeMap<>(Map.of(
                "army",
                Named.army(requireNonNullElse(army, new ForceId("")), force.country()),
                "country",
                Named.of(Sort.COUNTRY, force.country()),
                "from",
                Named.of(Sort.PLACE, force.at()),
                "place",
                Named.of(Sort.PLACE, step.to())));
        Audience witnesses = Secrets.audience(draft.play(), force.country());
        return (force instanceof Fleet && run(draft, HouseMoment.VOYAGE, names, witnesses))
                || (army != null
                        && draft.play().forces().army(army).isPresent()
                        && run(draft, HouseMoment.STEP, names, witnesses));
    }
}
