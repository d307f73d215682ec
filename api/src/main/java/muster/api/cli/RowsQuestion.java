package muster.api.cli;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.api.tables.Csv;
import muster.battle.Battle;
import muster.battle.sightings.UnitSighting;
import muster.campaign.play.gazette.StandingRow;
import muster.campaign.play.rows.ForceSighting;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.rows.DiceTotal;
import muster.game.rows.SightingFilter;
import muster.infra.questions.Asker;
import muster.infra.rows.DiceReport;
import muster.infra.rows.DiceTotals;
import muster.infra.rows.EarlierYears;
import muster.infra.rows.Paging;
import muster.infra.rows.SightingRows;
import muster.infra.rows.StandingsByRound;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** An archive's dice, sightings or standings, as {@code /rolls}, {@code /sightings} and {@code /standings} give them. */
final class RowsQuestion implements ReplayQuestion {
    @CommandLine.Option(names = "--rolls", description = "The dice, with a verdict on each country's luck.")
    boolean rolls;

    @CommandLine.Option(names = "--sightings", description = "Who could see a force where, between which entries.")
    boolean sightings;

    @CommandLine.Option(names = "--standings", description = "Each country's rank and score after each round.")
    boolean standings;

    @CommandLine.Option(
            names = "--country",
            paramLabel = "ID",
            description = "Only the rolls, sightings or standings of this country or side.")
    @Nullable
    String country;

    @CommandLine.Option(names = "--force", paramLabel = "ID", description = "Only sightings of this force or unit.")
    @Nullable
    String force;

    @CommandLine.Option(names = "--csv", description = "Print the rolls, sightings or standings as CSV.")
    boolean csv;

    @Override
    public boolean asked() {
        return rolls || sightings || standings || country != null || force != null || csv;
    }

    @Override
    public void answer(Context context) {
        require(
                Stream.of(rolls, sightings, standings).filter(given -> given).count() == 1,
                "Give exactly one of --rolls, --sightings and --standings.");
        require(sightings || (force == null && !context.voided()), "--force and --voided go with --sightings.");
        require(
                context.round() == null && context.from() == 1 && context.to() == Integer.MAX_VALUE,
                "Rolls, sightings and standings can be narrowed by --year, and not by --round, --from or --to.");
        Seat whose = country == null ? null : new Seat(country);
        SightingFilter filter = new SightingFilter(force, whose, context.voided());
        Asker<?> asker = context.asker();
        Integer year = context.year();
        // Only a campaign has standings and years, and it says so.
        boolean campaign = asker.ref().hasBattles() || standings || year != null;
        if (standings) {
            print(
                    context,
                    StandingsByRound.of(asker.inCampaign(), EarlierYears.FORGOTTEN, whose, year, Paging.ALL)
                            .rows(),
                    StandingRow.class);
        } else if (rolls) {
            print(
                    context,
                    campaign
                            ? DiceTotals.ofCampaign(asker.inCampaign(), EarlierYears.FORGOTTEN, whose, year, Paging.ALL)
                            : DiceTotals.ofBattle(inBattle(asker), whose, Paging.ALL));
        } else if (campaign) {
            print(
                    context,
                    SightingRows.ofCampaign(asker.inCampaign(), filter, year, Paging.ALL)
                            .rows(),
                    ForceSighting.class);
        } else {
            print(
                    context,
                    SightingRows.ofBattle(inBattle(asker), filter, Paging.ALL).rows(),
                    UnitSighting.class);
        }
    }

    private static void require(boolean sound, String fault) {
        if (!sound) {
            throw Refusal.badParameter(fault);
        }
    }

    @SuppressWarnings("unchecked") // A game that has no battles is one.
    private static Asker<Battle> inBattle(Asker<?> asker) {
        return (Asker<Battle>) asker;
    }

    private void print(Context context, DiceReport dice) {
        print(context, dice.rows(), DiceReport.DieRow.class);
        for (DiceTotal total : csv ? List.<DiceTotal>of() : dice.totals()) {
            String faces = total.faces().entrySet().stream()
                    .map(face -> face.getKey() + " × " + face.getValue())
                    .collect(Collectors.joining(", "));
            context.say("");
            context.say(total.country() + ", " + total.die().value() + ": mean " + total.mean() + " (face × times: "
                    + faces + ")");
            context.say(total.verdict());
        }
    }

    private <T extends Record> void print(Context context, List<T> rows, Class<T> type) {
        List<List<String>> table = Csv.cells(rows, type, null).toList();
        if (csv) {
            table.forEach(cells -> context.say(Csv.line(cells)));
        } else if (rows.isEmpty()) {
            context.say("There are no such rows.");
        } else {
            int[] widths = IntStream.range(0, table.get(0).size())
                    .map(column -> width(table, column))
                    .toArray();
            table.forEach(cells -> context.say(IntStream.range(0, widths.length)
                    .filter(column -> widths[column] > 0)
                    .mapToObj(column -> cells.get(column)
                            + " ".repeat(widths[column] - cells.get(column).length()))
                    .collect(Collectors.joining("  "))
                    .stripTrailing()));
        }
    }

    /** A column with nothing under its heading takes no room. */
    private static int width(List<List<String>> table, int column) {
        int widest = table.stream()
                .skip(1)
                .mapToInt(cells -> cells.get(column).length())
                .max()
                .orElse(0);
        return widest == 0 ? 0 : Math.max(widest, table.get(0).get(column).length());
    }
}
