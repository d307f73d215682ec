package muster.api.bench;

import java.io.IOException;
import java.util.List;
import java.util.stream.DoubleStream;
import muster.game.Repeatable;
import muster.game.RerunEdit;
import muster.game.Seat;
import muster.game.desk.Rerun;
import muster.wire.Json;

/** Reruns of the Punic War from its first move, which is replaced by itself. Each trial has a war of its own. */
final class RerunMeasures {
    private static final int WARMING = 40;
    private static final int TRIALS = 20;
    private static final int YEARS = 5;

    private final BenchServer bench;
    private final Scorecard card;

    RerunMeasures(BenchServer bench, Scorecard card) {
        this.bench = bench;
        this.card = card;
    }

    void measure() throws Exception {
        bench.note("Playing years of the Punic War again.");
        againstOneByOne();
        new Isolation(bench).measure(card, "a rerun of five years is previewed and stored", connection -> {
            CampaignScript war = punicWar();
            Script.Move rerun = rerunFromTheStart(war);
            war.playYears(YEARS);
            return new Isolation.Load(List.of(war.dryRun(rerun), war.request(rerun)), List.of());
        });
    }

    private void againstOneByOne() throws IOException {
        DoubleStream.Builder reruns = DoubleStream.builder();
        DoubleStream.Builder years = DoubleStream.builder();
        try (HttpConnection connection = bench.connect()) {
            for (int trial = 0; trial < WARMING + TRIALS; trial++) {
                CampaignScript war = punicWar();
                Script.Move rerun = rerunFromTheStart(war);
                double oneByOne = 0;
                while (war.year() == 1) {
                    oneByOne += connection.time(war.request(war.next().orElseThrow()));
                }
                double again = connection.time(war.request(rerun));
                if (trial >= WARMING) {
                    years.add(oneByOne);
                    reruns.add(again);
                }
            }
        }
        card.atMost(
                0.5,
                "a rerun of one year of the Punic War, against sending that year's commands one by one",
                Scorecard.median(reruns.build()),
                Scorecard.median(years.build()));
    }

    private CampaignScript punicWar() {
        return new CampaignScript(bench, Json.object().put("scenario", "punic-war"));
    }

    /** Makes the war's first move, and gives the rerun that will go back to it. */
    private Script.Move rerunFromTheStart(CampaignScript war) {
        Script.Move first = war.next().orElseThrow();
        int entry = bench.services.store.write(first.game(), transaction -> {
            int head = transaction.head(first.game()).head();
            Script.store(transaction, first);
            return head + 1;
        });
        RerunEdit edit = new RerunEdit.Replace(entry, (Repeatable) first.command(), null);
        return new Script.Move(
                first.game(), Seat.UMPIRE, new Rerun("For the benchmark.", List.of(edit), Rerun.NewBattles.STOP));
    }
}
