package muster.api.cli;

import java.nio.file.Path;
import java.util.List;
import muster.api.bench.Benchmark;
import picocli.CommandLine;

/** Measures this build on this machine. */
@CommandLine.Command(
        name = "bench",
        description =
                "Measures Muster's speed, on a database and a server of its own. It needs pgbench, and about 20 minutes.",
        sortOptions = false)
final class Bench extends Subcommand {
    @CommandLine.Option(
            names = "--only",
            split = ",",
            paramLabel = "PART",
            description = "Some of: ${COMPLETION-CANDIDATES}.")
    List<Benchmark.Part> parts = List.of(Benchmark.Part.values());

    @CommandLine.Option(
            names = "--in",
            paramLabel = "<folder>",
            description =
                    "Where its database goes, and so which disk is measured. The default is the folder for temporary files.")
    Path folder = Path.of(System.getProperty("java.io.tmpdir"));

    @Override
    public Integer call() throws Exception {
        Benchmark.run(folder, parts, out(), err());
        return 0;
    }
}
