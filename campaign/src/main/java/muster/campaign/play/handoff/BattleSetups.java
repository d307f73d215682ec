package muster.campaign.play.handoff;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Terms;
import muster.battle.UnitSetup;
import muster.battle.result.Allies;
import muster.battle.setup.BattleSetup;
import muster.battle.setup.CreateBattle;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignRules;
import muster.campaign.state.Charter;
import muster.campaign.state.Clash;
import muster.campaign.state.Country;
import muster.campaign.state.Engagement;
import muster.campaign.state.Figure;
import muster.campaign.state.battles.Contingent;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.Element;
import muster.campaign.state.forces.ForceId;
import muster.game.Citation;
import muster.game.Game;
import muster.game.RuleChange;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Writes out the set-up of the game in which an engagement is fought. */
public final class BattleSetups {
    private BattleSetups() {}

    public static CreateBattle create(Game<Campaign> game, Engagement battle, Citation cause) {
        Campaign campaign = game.play();
        Charter charter = campaign.charter();

        boolean atTheTable = !byDice(campaign, battle);
        List<BattleSetup.SideSetup> sides = battle.sides().stream()
                .map(side -> side(campaign, battle, campaign.country(side)))
                .toList();
        BattleSetup setup = new BattleSetup(
                battle.name(campaign),
                null,
                charter.battleDice(),
                game.desk().seating().umpire(),
                sides,
                atTheTable ? charter.rulesOfBattle(sides.stream().anyMatch(BattleSetup.SideSetup::bot)) : Keyed.none(),
                List.of(),
                null);
        Clash clash = battle.clash();
        return new CreateBattle(
                setup,
                new Terms.Origin(
                        battle.year(), battle.round().value(), clash.place().value(), Words.of(clash.kind())),
                cause,
                allies(campaign, battle));
    }

    private static @Nullable Allies allies(Campaign campaign, Engagement battle) {
        List<Allies.Ally> allies = Frozen.without(battle.countries(), battle.sides()::contains).stream()
                .map(id -> new Allies.Ally(
                        id,
                        campaign.nameOf(id),
                        battle.sideOf(id),
                        !campaign.country(id).human()))
                .toList();
        return allies.isEmpty()
                        || !(campaign.uses(RuleChange.ALLIES_ARE_HEARD)
                                || campaign.rules().hearsAllies())
                ? null
                : new Allies(allies, campaign.rules().hearsAllies());
    }

    /** The campaign settles all its battles so, or there is no human to fight this one. */
    public static boolean byDice(Campaign campaign, Engagement battle) {
        return campaign.rules().battles() == CampaignRules.Fighting.DICE
                || battle.sides().stream()
                        .noneMatch(side -> campaign.country(side).human());
    }

    private static BattleSetup.SideSetup side(Campaign campaign, Engagement battle, Country leader) {
        List<UnitSetup> units = new ArrayList<>();
        for (Contingent contingent : battle.contingents()) {
            if (contingent.side().equals(leader.id())) {
                contingent.elements().forEach(number -> units.add(unit(campaign, contingent, number)));
            }
        }
        return new BattleSetup.SideSetup(
                leader.id(),
                leader.name(),
                campaign.figure(
                        Figure.BATTLE_COMMAND,
                        new Figure.Subject(leader.id(), battle.clash().place(), null),
                        leader.nation().command()),
                !leader.human(),
                units);
    }

    private static UnitSetup unit(Campaign campaign, Contingent contingent, int number) {
        ForceId army = contingent.army();
        Army held = army == null ? null : campaign.forces().army(army).orElseThrow();
        Element element = held == null ? Element.PLAIN : campaign.element(held, number);
        String of = held == null ? "garrison" : held.name();
        return element.unit(Contingent.unitId(army, number), number + ", " + of, contingent.country(), army);
    }
}
