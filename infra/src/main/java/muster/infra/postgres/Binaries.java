package muster.infra.postgres;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import muster.infra.StartupFailure;
import org.jspecify.annotations.Nullable;

/** One PostgreSQL's programs. */
record Binaries(Path bin, int major) {
    /** A folder of programs to use, or {@code bundled} to pass the installed ones over. */
    static final String SETTING = "MUSTER_PG_BIN";

    private static final int OLDEST = 13;
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

    String program(String name) {
        return bin.resolve(name).toString();
    }

    /** The newest installed, or else the bundled one. Existing data needs its own major version. */
    static Binaries choose(DataFolder folder, RunAs runAs, @Nullable Integer needed, @Nullable String setting)
            throws IOException {
        Path unpacked = folder.path().resolve("programs");
        boolean named = setting != null && !setting.equals("bundled");
        Optional<Binaries> found = best(
                setting == null ? installed() : named ? List.of(Path.of(setting).toAbsolutePath()) : List.of(),
                runAs,
                needed);
        if (found.isEmpty() && !named) {
            Bundled.unpack(unpacked);
            // Those that earlier releases unpacked are still there, so their data keeps opening.
            found = best(below(unpacked, "postgres-*", "bin"), runAs, needed);
        }
        return found.orElseThrow(() -> new StartupFailure(
                needed == null
                        ? "No PostgreSQL " + OLDEST
                                + " or later was found that runs here. Install one, name its bin folder in " + SETTING
                                + ", or pass --db."
                        : "The games in " + folder.path() + " were stored by PostgreSQL " + needed
                                + ", which wasn't found. Install it, or name its bin folder in " + SETTING
                                + ". To move them to another version, see docs/operating.md."));
    }

    private static Optional<Binaries> best(List<Path> folders, RunAs runAs, @Nullable Integer needed) {
        return folders.stream()
                .distinct()
                .flatMap(bin -> probe(bin, runAs).stream())
                .filter(found -> needed == null ? found.major >= OLDEST : found.major == needed)
                .max(Comparator.comparing(Binaries::major));
    }

    private static Optional<Binaries> probe(Path bin, RunAs runAs) {
        String suffix = DataFolder.WINDOWS ? ".exe" : "";
        if (!Stream.of("initdb", "pg_ctl", "postgres")
                .allMatch(name -> Files.isExecutable(bin.resolve(name + suffix)))) {
            return Optional.empty();
        }
        Matcher version = VERSION.matcher(
                runAs.run(bin.resolve("postgres").toString(), "--version").output());
        return version.find() ? Optional.of(new Binaries(bin, Integer.parseInt(version.group(1)))) : Optional.empty();
    }

    private static List<Path> installed() {
        List<Path> folders = new ArrayList<>();
        for (String onPath : requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator)) {
            folders.add(new File(onPath).getAbsoluteFile().toPath());
        }
        Stream.ofNullable(System.getenv("CONDA_PREFIX")).forEach(conda -> folders.add(Path.of(conda, "bin")));
        folders.addAll(below(Path.of("/usr/lib/postgresql"), "*", "bin"));
        folders.addAll(below(Path.of("/usr"), "pgsql-*", "bin"));
        folders.addAll(below(Path.of("/opt/homebrew/opt"), "postgresql*", "bin"));
        folders.addAll(below(Path.of("/usr/local/opt"), "postgresql*", "bin"));
        return folders;
    }

    private static List<Path> below(Path parent, String glob, String child) {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(parent, glob)) {
            return StreamSupport.stream(found.spliterator(), false)
                    .map(path -> path.resolve(child))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        } catch (IOException absent) {
            return List.of();
        }
    }
}
