package muster.api.cli;

import java.util.List;
import java.util.Locale;
import muster.campaign.play.handoff.DiceBattle;
import muster.campaign.state.forces.Element;
import muster.campaign.state.lists.ArmyList;
import muster.game.Refusal;
import muster.infra.Progress;
import picocli.CommandLine;

/** Measures battles by dice. */
@CommandLine.Command(
        name = "odds",
        description = "Fights a battle by dice many times, and prints how often each side wins.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Odds extends Subcommand {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "ATTACKER",
            description = "An army list, or a number of plain elements. A garrison is 4.")
    String attacker;

    @CommandLine.Parameters(index = "1", paramLabel = "DEFENDER", description = "The same.")
    String defender;

    @CommandLine.Option(names = "--battles", paramLabel = "N", description = "How many to fight (10,000).")
    int battles = 10_000;

    @Override
    public Integer call() {
        Refusal.unless(battles >= 1, "bad-count", "--battles must be at least 1.");
        List<Element> first = army(attacker);
        List<Element> second = army(defender);
        int[] outcomes = new int[3];
        Progress progress = progressBar();
        for (int battle = 0; battle < battles; battle++) {
            outcomes[DiceBattle.fight(first, second, battle)]++;
            progress.reach(battle + 1, battles);
        }
        out().printf(
                        Locale.ROOT,
                        "Of %,d battles the attacker won %.1f%%, the defender %.1f%%, and %.1f%% were drawn.%n",
                        battles,
                        100.0 * outcomes[0] / battles,
                        100.0 * outcomes[1] / battles,
                        100.0 * outcomes[2] / battles);
        return 0;
    }

    private static List<Element> army(String text) {
        return text.matches("[1-9]\\d{0,2}")
                ? Element.plainArmy(Integer.parseInt(text))
                : ArmyList.read(text).elements();
    }
}
