package muster.api.bench;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Takes every measure in one run, and prints them beside their targets. */
public final class Benchmark {
    /** In the order in which they run. */
    public enum Part {
        COMMANDS,
        STREAMS,
        BATTLE,
        CAMPAIGN,
        MAP,
        RECIPES
    }

    private Benchmark() {}

    public static void run(Path folder, List<Part> parts, PrintWriter out, PrintWriter notes) throws Exception {
        try (Rig rig = new Rig(folder, notes)) {
            Scorecard card = new Scorecard(out, rig.describe());
            if (parts.contains(Part.COMMANDS) || parts.contains(Part.STREAMS)) {
                Crowd crowd = new Crowd(rig);
                Throughput throughput = new Throughput(rig, crowd, card);
                throughput.againstPgbench();
                if (parts.contains(Part.STREAMS)) {
                    throughput.withStreams();
                }
            }
            if (parts.contains(Part.BATTLE)) {
                new LongGames(rig, card).compare("battle", () -> new BattleScript(rig, "hidden-reserves", false));
            }
            if (parts.contains(Part.CAMPAIGN)) {
                new LongGames(rig, card).compare("campaign", () -> new CampaignScript(rig));
            }
            if (parts.contains(Part.RECIPES)) {
                new BigMap(rig, card).withRecipes();
            }
            if (parts.contains(Part.MAP)) {
                new BigMap(rig, card).measure();
            }
        }
    }
}
