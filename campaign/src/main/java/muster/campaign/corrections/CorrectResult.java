package muster.campaign.corrections;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.campaign.Campaign;
import muster.campaign.CampaignCommand;
import muster.campaign.CampaignEvent;
import muster.campaign.CampaignRules;
import muster.campaign.Country;
import muster.campaign.battles.BattleKey;
import muster.campaign.battles.Contingent;
import muster.campaign.battles.Engagement;
import muster.campaign.corrections.BookChanges.PrestigeAmended;
import muster.campaign.corrections.ForceChanges.ArmyAmended;
import muster.campaign.forces.Army;
import muster.campaign.forces.ForceEvents;
import muster.campaign.forces.ForceEvents.Cause;
import muster.campaign.forces.ForceId;
import muster.campaign.map.PlaceId;
import muster.campaign.muster.Recycling;
import muster.campaign.muster.Recycling.Fortune;
import muster.campaign.muster.YearlyMuster.ArmyMustered;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.UmpireCommand;
import muster.game.desk.Amend;
import muster.game.form.Choice;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc(
        "For a mistake found rounds later. It books the differences in elements, pools and prestige now, and leaves later play standing.")
public record CorrectResult(
        @Doc("The battle's id.") BattleKey battle,

        @Doc("A side, or null for a draw.") @JsonInclude @Nullable
        Seat winner,

        @Doc("Each side's true total. A side left out keeps its own.") @Default("{}") @Range
        SortedMap<Seat, Integer> losses,

        @Range(min = 1) String reason)
        implements CampaignCommand, UmpireCommand {

    @Override
    public boolean previewable() {
        return true;
    }

    @Override
    public void decide(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        Engagement was = campaign.battles()
                .find(battle)
                .filter(held -> correctable(held, campaign, draft.sight()))
                .orElseThrow(() ->
                        Refusal.of("no-such-battle", "You know of no settled battle with that id in this campaign."));
        Stream.concat(Stream.ofNullable(winner), losses.keySet().stream())
                .forEach(side -> Refusal.unless(
                        was.sides().contains(side), "no-such-side", "'" + side + "' was not a side in that battle."));
        List<Contingent> contingents = new ArrayList<>(was.contingents());
        losses.forEach((side, total) -> {
            Refusal.unless(
                    total <= was.strength(side),
                    "losses-too-great",
                    campaign.nameOf(side) + " had " + was.strength(side) + " elements there, and can't have lost "
                            + total + ".");
            spread(contingents, side, total - was.lost(side));
        });
        Engagement is = was.settledAs(
                new Engagement.Settlement(requireNonNull(was.settlement()).entry(), winner), List.copyOf(contingents));

        draft.emit(new Amend.Amended(reason));
        draft.emit(
                new ResultCorrected(battle, winner, Frozen.index(is.sides(), side -> side, is::lost), is.contingents()),
                was.audience(campaign));
        for (int i = 0; i < contingents.size(); i++) {
            correctArmy(draft, was, was.contingents().get(i), contingents.get(i));
        }
        was.countries().stream()
                .map(campaign::country)
                .filter(Country::active)
                .forEach(country -> correctBooks(draft, country, was, is));
    }

    /** More losses come off the end of the roster, and fewer are given back from there. */
    private static void spread(List<Contingent> contingents, Seat side, int difference) {
        int rest = difference;
        for (int i = contingents.size() - 1; i >= 0 && rest != 0; i--) {
            Contingent held = contingents.get(i);
            if (held.side().equals(side)) {
                List<Integer> survivors = held.survivors();
                int moved = Math.max(-held.destroyed().size(), Math.min(rest, survivors.size()));
                List<Integer> destroyed = moved < 0
                        ? held.destroyed().subList(0, held.destroyed().size() + moved)
                        : Frozen.concat(
                                held.destroyed(), survivors.subList(survivors.size() - moved, survivors.size()));
                contingents.set(i, held.losing(destroyed.stream().sorted().toList()));
                rest -= moved;
            }
        }
    }

    /** An army that still stands gains or loses, and one that this battle wrongly wiped out comes back. */
    private static void correctArmy(Draft<Campaign> draft, Engagement battle, Contingent was, Contingent is) {
        Campaign campaign = draft.play();
        ForceId id = is.army();
        int difference = is.destroyed().size() - was.destroyed().size();
        if (id == null || difference == 0 || battle.year() < campaign.year()) {
            return;
        }
        requireNotFighting(campaign, draft.sight(), is.country(), id);
        Army army = campaign.forces().army(id).orElse(null);
        if (army == null) {
            if (was.survivors().isEmpty()) {
                revive(draft, battle, is, id);
            }
            return;
        }
        int strength = Math.min(army.strength() - difference, campaign.rules().armySize());
        if (strength <= 0) {
            ForceEvents.lose(draft, army, Cause.AMENDED, army.country());
            return;
        }
        List<Integer> named = Stream.concat(army.elements().stream(), was.destroyed().stream())
                .filter(number -> !is.destroyed().contains(number))
                .distinct()
                .sorted()
                .toList();
        draft.emit(
                new ArmyAmended(army.country(), army.id(), army.at(), ForceChanges.resized(named, strength)),
                campaign.audience(army.country()));
    }

    /** Its roster there is fixed. Under fog, where another's army fights is a secret, so any open battle counts. */
    private static void requireNotFighting(Campaign campaign, Sight sight, Seat country, ForceId army) {
        boolean fighting = campaign.battles().unsettled().stream()
                .flatMap(open -> open.contingents().stream())
                .anyMatch(held -> army.equals(held.army()) || !campaign.plainTo(sight, country));
        Refusal.unless(
                !fighting,
                "army-in-battle",
                "An army whose losses would change may be in one of this round's open battles. Settle those first.");
    }

    /** On the field if the retreats are still to come, and otherwise in the capital. */
    private static void revive(Draft<Campaign> draft, Engagement battle, Contingent is, ForceId id) {
        Campaign campaign = draft.play();
        boolean thisRound = campaign.battles().current().stream()
                .anyMatch(held -> held.key().equals(battle.key()));
        PlaceId place = thisRound
                ? battle.clash().place()
                : requireNonNull(campaign.country(is.country()).capital());
        Audience audience = campaign.audience(is.country());
        draft.emit(
                new ArmyMustered(
                        is.country(),
                        id,
                        "Survivors of " + campaign.nameOf(battle.clash().place()),
                        place,
                        is.survivors().size()),
                audience);
        draft.emit(new ArmyAmended(is.country(), id, place, is.survivors()), audience);
    }

    private void correctBooks(Draft<Campaign> draft, Country country, Engagement was, Engagement is) {
        Seat id = country.id();
        CampaignRules rules = draft.play().rules();
        Audience audience = draft.play().audience(id);
        Predicate<Contingent> own = held -> held.country().equals(id);
        Fortune outcome = Fortune.of(is.sideOf(id), winner);
        int recycled = Recycling.recycled(is.destroyed(own), outcome, rules);
        int owed = recycled - Recycling.recycled(was.destroyed(own), Fortune.of(was.sideOf(id), was.winner()), rules);
        draft.emit(new RecyclingCorrected(id, battle, outcome, is.destroyed(own), recycled), audience);
        if (owed != 0) {
            // What has been spent on an army stays spent.
            BookChanges.setPool(draft, country, Math.max(0, country.pool() + owed));
        }
        int gained = is.prestige(id) - was.prestige(id);
        if (gained != 0) {
            draft.emit(new PrestigeAmended(id, Math.max(0, country.prestige() + gained)), audience);
        }
    }

    private static boolean correctable(Engagement battle, Campaign campaign, Sight sight) {
        return battle.settled() && battle.visibleTo(campaign, sight);
    }

    public static Optional<Action> offer(Campaign campaign, Sight sight) {
        List<Engagement> recent = campaign.battles()
                .since(campaign.year() - 1)
                .filter(held -> correctable(held, campaign, sight))
                .toList();
        if (recent.isEmpty()) {
            return Optional.empty();
        }
        Engagement last = recent.get(recent.size() - 1);
        List<Choice> countries = Choice.of(campaign.countries(), Country::id, Country::name);
        Form form = Form.of(new CorrectResult(
                        last.key(),
                        last.winner(),
                        Frozen.index(last.sides(), side -> side, last::lost),
                        "The result was reported wrongly."))
                .oneOf(
                        "battle",
                        Choice.of(
                                recent,
                                Engagement::key,
                                held -> "The " + held.title(campaign) + ", " + held.round() + " "
                                        + campaign.charter().label(held.year())))
                .oneOf("winner", countries)
                .oneOf("losses/#", countries);
        return Optional.of(Action.of("Correct a result", form));
    }

    @Doc("A settled battle's result was corrected. Retreats and captures that followed from it stand.")
    public record ResultCorrected(
            BattleKey battle,
            @JsonInclude @Nullable Seat winner,
            SortedMap<Seat, Integer> losses,
            List<Contingent> contingents)
            implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Engagement was = campaign.battles().get(battle);
            return campaign.with(campaign.battles()
                    .with(was.settledAs(
                            new Engagement.Settlement(
                                    requireNonNull(was.settlement()).entry(), winner),
                            contingents)));
        }

        @Override
        public String summary(Campaign campaign) {
            Engagement fought = campaign.battles().get(battle);
            return "The " + fought.title(campaign) + " now counts as "
                    + (winner == null ? "a draw" : "won by " + campaign.nameOf(winner)) + ": "
                    + Words.list(fought.sides().stream()
                            .map(side -> campaign.nameOf(side) + " lost " + losses.get(side))
                            .toList())
                    + ".";
        }
    }

    @Doc("What a country should have recycled from a battle. The difference goes to its present pool.")
    public record RecyclingCorrected(Seat country, BattleKey battle, Fortune outcome, int destroyed, int recycled)
            implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign;
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " was due " + recycled + " for " + Words.count(destroyed, "lost element")
                    + ".";
        }
    }
}
