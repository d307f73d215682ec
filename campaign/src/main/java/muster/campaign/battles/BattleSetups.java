package muster.campaign.battles;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.RuleSettings;
import muster.battle.Terms;
import muster.battle.UnitSetup;
import muster.battle.setup.BattleSetup;
import muster.battle.setup.CreateBattle;
import muster.campaign.Campaign;
import muster.campaign.CampaignRules;
import muster.campaign.Charter;
import muster.campaign.Country;
import muster.campaign.forces.Army;
import muster.campaign.forces.Element;
import muster.campaign.forces.ForceId;
import muster.game.Citation;
import muster.game.Game;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import muster.game.form.Words;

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
                atTheTable ? rules(charter, sides.stream().anyMatch(BattleSetup.SideSetup::bot)) : Keyed.none(),
                List.of(),
                null);
        Clash clash = battle.clash();
        return new CreateBattle(
                setup,
                new Terms.Origin(
                        battle.year(), Words.of(battle.round()), clash.place().value(), Words.of(clash.kind())),
                cause);
    }

    /** The campaign settles all its battles so, or there is no human to fight this one. */
    public static boolean byDice(Campaign campaign, Engagement battle) {
        return campaign.rules().battles() == CampaignRules.Fighting.DICE
                || battle.sides().stream()
                        .noneMatch(side -> campaign.country(side).human());
    }

    public static Keyed<RuleSettings> rules(Charter charter, boolean withBot) {
        SortedMap<String, RuleSettings> rules =
                new TreeMap<>(withBot ? charter.botRules().byId() : Frozen.noMap());
        rules.putAll(charter.battleRules().byId());
        return new Keyed<>(rules);
    }

    private static BattleSetup.SideSetup side(Campaign campaign, Engagement battle, Country leader) {
        List<UnitSetup> units = new ArrayList<>();
        for (Contingent contingent : battle.contingents()) {
            if (contingent.side().equals(leader.id())) {
                contingent.elements().forEach(number -> units.add(unit(campaign, contingent, number)));
            }
        }
        return new BattleSetup.SideSetup(
                leader.id(), leader.name(), leader.nation().command(), !leader.human(), units);
    }

    private static UnitSetup unit(Campaign campaign, Contingent contingent, int number) {
        ForceId army = contingent.army();
        Army held = army == null ? null : campaign.forces().army(army).orElseThrow();
        Element element = held == null ? Element.PLAIN : held.element(campaign, number);
        String of = held == null ? "garrison" : held.name();
        return element.unit(Contingent.unitId(army, number), number + ", " + of, contingent.country(), army);
    }
}
