package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.result.Staging;
import muster.campaign.round.battles.OpenBattle;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Engagement;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.map.PlaceId;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.desk.Umpiring;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** What house rules do to battles. */
public final class Battlefield {

    private Battlefield() {}

    private static final int MOST_BRIEFS = 20;

    /** A battle that a rule opens has its moments, but one that is opened in those has none. */
    static void open(Run run, SortedMap<String, Named> names, Seat attacker, Seat defender, @Nullable PlaceId place) {
        Draft<Campaign> draft = run.draft();
        int generation = 1
                + (names.containsKey("battle")
                        ? HouseFacts.of(draft.play())
                                .notes(new BattleKey(
                                        requireNonNull(names.get("battle")).id()))
                                .generation()
                        : 0);
        draft.emit(new BattleOpenedByRule(draft.play().battles().nextKey(draft.n()), generation), Audience.NOBODY);
        new OpenBattle(attacker, defender, place).open(draft);
    }

    static boolean hasMoments(Campaign campaign, BattleKey battle) {
        return HouseFacts.of(campaign).notes(battle).generation() < 2;
    }

    private static Engagement withSide(Run run, SortedMap<String, Named> names, @Nullable Seat side) {
        Engagement battle = run.battle(names);
        Refusal.unless(
                side == null || battle.sides().contains(side),
                "faulty-house-rule",
                "'" + side + "' is no side in this battle.");
        return battle;
    }

    static void award(Run run, SortedMap<String, Named> names, @Nullable Seat winner) {
        Engagement battle = withSide(run, names, winner);
        run.draft()
                .emit(
                        new BattleAwarded(battle.key(), winner),
                        battle.audience(run.draft().play()));
    }

    static Audience readers(Run run, SortedMap<String, Named> names, @Nullable Seat side) {
        return side == null ? run.battle(names).audience(run.draft().play()) : Audience.of(side);
    }

    static void brief(Run run, SortedMap<String, Named> names, String written, @Nullable Seat side) {
        Engagement battle = withSide(run, names, side);
        Refusal.unless(
                HouseFacts.of(run.draft().play()).notes(battle.key()).briefs().size() < MOST_BRIEFS,
                "faulty-house-rule",
                "A battle has " + MOST_BRIEFS + " lines of briefing at most.");
        Audience readers = readers(run, names, side);
        Reckoner reckoner = run.reckoner(names, readers);
        Knowers.Known<String> text = run.read(() ->
                written.startsWith("=") ? reckoner.value(written.substring(1)).toString() : reckoner.text(written));
        Audience knowers = Knowers.both(run.knowers(), text.to());
        if (Knowers.covers(knowers, readers)) {
            run.draft().emit(new BattleBriefed(battle.key(), new Staging.Brief(text.value(), side)), readers);
        } else {
            run.draft().emit(new BriefingWithheld(battle.key(), text.value()), Knowers.both(knowers, readers));
        }
    }

    static Staging stage(Campaign campaign, Engagement battle, Staging staging) {
        Scene scene = Scene.of(campaign);
        SortedMap<Seat, Integer> bonus = new TreeMap<>();
        for (Seat side : battle.sides()) {
            bonus.put(
                    side,
                    Math.max(
                            -6,
                            Math.min(
                                    6,
                                    FigureFormulas.number(
                                            scene,
                                            FigureFormulas.DICE_BONUS,
                                            scene.with(Frozen.noMap(), "side", Named.side(battle.key(), side)),
                                            0))));
        }
        bonus.values().removeIf(added -> added == 0);
        return new Staging(
                staging.detachments(),
                staging.ownLists(),
                staging.points(),
                HouseFacts.of(campaign).notes(battle.key()).briefs(),
                RuleBook.of(campaign).reports(),
                staging.reported(),
                bonus);
    }

    /** That a rule ran would tell that its condition held. */
    private static boolean isOpen(Campaign campaign, RuleBook.HouseRule rule) {
        String condition = rule.condition();
        return !RuleBook.hides(rule.secret())
                && (condition == null
                        || !campaign.uses(RuleChange.RULES_KEEP_SECRETS)
                        || !SecretFlow.of(campaign).hides(Reckoner.mentions(condition), ""));
    }

    /** With no full umpire to tell, those who see the battle are told of the rules that aren't secret. */
    static void review(Draft<Campaign> draft, BattleKey battle) {
        Campaign campaign = draft.play();
        boolean umpire = draft.desk().seating().umpire() == Umpiring.FULL;
        List<String> ran = Frozen.without(
                HouseFacts.of(campaign).notes(battle).ran(),
                id -> !umpire
                        && RuleBook.of(campaign).rules().stream()
                                .noneMatch(rule -> rule.id().equals(id) && isOpen(campaign, rule)));
        if (!ran.isEmpty()) {
            draft.emit(
                    new HouseRulesToReview(battle, ran),
                    umpire ? Audience.NOBODY : campaign.battles().get(battle).audience(campaign));
        }
    }

    @Doc("A house rule is opening this battle. It is for the umpire, until the year ends.")
    @News(0)
    public record BattleOpenedByRule(
            BattleKey battle,
            @Doc("From 2, the battle starts no rules.") int generation) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(HouseFacts.of(campaign)
                    .noting(battle, notes -> new HouseFacts.BattleNotes(generation, List.of(), null, List.of())));
        }

        @Override
        public String summary(Campaign campaign) {
            return "A house rule called for a battle.";
        }
    }

    @Doc("A house rule decided a battle, which is not to be fought. It has no `winner` if it is drawn.")
    @News(2)
    public record BattleAwarded(BattleKey battle, @Nullable Seat winner) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(HouseFacts.of(campaign)
                    .noting(
                            battle,
                            notes -> new HouseFacts.BattleNotes(
                                    notes.generation(), notes.briefs(), new ClubRules.Award(winner), notes.ran())));
        }

        @Override
        public String summary(Campaign campaign) {
            return "By a house rule, the " + campaign.battles().get(battle).title(campaign)
                    + (winner == null ? " is drawn" : " goes to " + campaign.nameOf(winner)) + " unfought.";
        }
    }

    @Doc("A house rule has a line for the head of a battle's table.")
    public record BattleBriefed(BattleKey battle, Staging.Brief brief) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(HouseFacts.of(campaign)
                    .noting(
                            battle,
                            notes -> new HouseFacts.BattleNotes(
                                    notes.generation(),
                                    Frozen.plus(notes.briefs(), brief),
                                    notes.award(),
                                    notes.ran())));
        }

        @Override
        public String summary(Campaign campaign) {
            return "For the " + campaign.battles().get(battle).title(campaign) + ": " + brief.text();
        }
    }

    @Doc(
            "A line of briefing was kept off the battle's page, since it depends on a secret that some of its readers don't know.")
    @News(2)
    public record BriefingWithheld(BattleKey battle, String text) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign;
        }

        @Override
        public String summary(Campaign campaign) {
            return "For the " + campaign.battles().get(battle).title(campaign) + ", but kept off its page as a secret: "
                    + text;
        }
    }

    @Doc(
            "These house rules ran on a result that has now been corrected. What they did stands, unless the umpire amends it.")
    @News(3)
    public record HouseRulesToReview(BattleKey battle, List<String> rules) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign;
        }

        @Override
        public String summary(Campaign campaign) {
            return "These house rules ran on the old result, and what they did stands: " + Words.list(rules) + ".";
        }
    }
}
