package muster.campaign.battles;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import muster.battle.UnitId;
import muster.campaign.Campaign;
import muster.campaign.CampaignCommand;
import muster.campaign.CampaignEvent;
import muster.campaign.Country;
import muster.campaign.aftermath.Rounds;
import muster.campaign.forces.Army;
import muster.campaign.forces.ForceEvents;
import muster.campaign.forces.ForceEvents.Cause;
import muster.campaign.forces.ForceId;
import muster.campaign.forces.Forces;
import muster.campaign.muster.Recycling;
import muster.campaign.muster.Recycling.ElementsRecycled;
import muster.campaign.muster.Recycling.Fortune;
import muster.game.Citation;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Takes a battle's result into its campaign. It cites the battle's entry that ended it.")
public record SettleBattle(
        BattleKey battle, @Nullable Seat winner, SortedMap<Seat, List<UnitId>> destroyed, Citation cause)
        implements CampaignCommand, ServerCommand {

    @Override
    public void decide(Draft<Campaign> draft) {
        Engagement open = draft.play().battles().unsettled().stream()
                .filter(held -> held.key().equals(battle))
                .findFirst()
                .orElseThrow(() -> Refusal.of("no-such-battle", "The campaign awaits no battle '" + battle + "'."));
        List<Contingent> after = open.contingents().stream().map(this::reduced).toList();
        Engagement settled = open.settledAs(draft.n(), winner, after);
        int prestige = winner == null ? 0 : settled.prestige(winner);
        draft.emit(
                new BattleSettled(
                        battle,
                        winner,
                        Frozen.index(open.sides(), side -> side, settled::lost),
                        prestige,
                        after,
                        draft.n()),
                open.audience(draft.play()));
        for (Army army : draft.play().forces().armies()) {
            if (army.strength() == 0) {
                ForceEvents.lose(draft, army, Cause.BATTLE, army.country());
            }
        }
        settled.countries().forEach(country -> recycle(draft, settled, country));
        if (draft.play().battles().unsettled().isEmpty()) {
            Rounds.finish(draft);
        }
    }

    private Contingent reduced(Contingent contingent) {
        Set<UnitId> dead = new HashSet<>(destroyed.getOrDefault(contingent.side(), List.of()));
        return contingent.losing(contingent.elements().stream()
                .filter(number -> dead.contains(Contingent.unitId(contingent.army(), number)))
                .toList());
    }

    private void recycle(Draft<Campaign> draft, Engagement settled, Seat id) {
        Campaign campaign = draft.play();
        Country country = campaign.country(id);
        if (country.active()) {
            int lost = settled.destroyed(held -> held.country().equals(id));
            Fortune outcome = Fortune.of(settled.sideOf(id), winner);
            int back = Recycling.recycled(lost, outcome, campaign.rules());
            draft.emit(
                    new ElementsRecycled(
                            id, lost, back, country.pool() + back, battle, outcome, settled.year(), settled.round()),
                    campaign.audience(id));
        }
    }

    @Doc("The campaign took a battle's result, and removed the destroyed elements. `winner` is null for a draw.")
    public record BattleSettled(
            BattleKey battle,
            @JsonInclude @Nullable Seat winner,
            @Doc("Elements lost, by side.") SortedMap<Seat, Integer> losses,
            @Doc("What the winner gained.") int prestige,
            List<Contingent> contingents,
            int entry)
            implements CampaignEvent, Revelation {
        @Override
        public int weight(Campaign campaign, Seat seat) {
            if (!campaign.battles().get(battle).countries().contains(seat)) {
                return 1;
            }
            return winner == null
                            || winner.equals(campaign.battles().get(battle).sideOf(seat))
                    ? 3
                    : 4;
        }

        @Override
        public Campaign apply(Campaign campaign) {
            Forces forces = campaign.forces();
            for (Contingent contingent : contingents) {
                ForceId army = contingent.army();
                forces = army == null ? forces : forces.changeArmy(army, held -> held.with(contingent.survivors()));
            }
            Engagement settled = campaign.battles().get(battle).settledAs(entry, winner, contingents);
            Campaign next = campaign.with(forces).with(campaign.battles().with(settled));
            return winner == null
                    ? next
                    : next.changeCountry(winner, country -> country.withPrestige(country.prestige() + prestige));
        }

        @Override
        public String summary(Campaign campaign) {
            Engagement fought = campaign.battles().get(battle);
            String cost = Words.list(fought.sides().stream()
                    .map(side -> campaign.nameOf(side) + " lost " + losses.get(side))
                    .toList());
            return (winner == null
                            ? "The " + fought.title(campaign) + " was drawn"
                            : campaign.nameOf(winner) + " won the " + fought.title(campaign))
                    + ": " + cost + ".";
        }
    }
}
