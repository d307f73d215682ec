package muster.campaign.round.battles;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import muster.battle.UnitId;
import muster.campaign.round.forces.ForceEvents;
import muster.campaign.round.forces.ForceEvents.Cause;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Engagement;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.battles.Contingent;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.forces.Forces;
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
        Engagement settled =
                open.settledAs(draft.n(), winner, after, draft.play().rules());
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
        draft.play().systems().forEach(system -> system.onBattleSettled(draft, settled));
    }

    private Contingent reduced(Contingent contingent) {
        Set<UnitId> dead = new HashSet<>(destroyed.getOrDefault(contingent.side(), List.of()));
        return contingent.losing(contingent.elements().stream()
                .filter(number -> dead.contains(Contingent.unitId(contingent.army(), number)))
                .toList());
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
            Engagement settled = campaign.battles().get(battle).settledAs(entry, winner, contingents, campaign.rules());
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
