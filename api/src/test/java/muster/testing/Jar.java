package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.game.form.Frozen;

/** The real jar, copied away from its build, in a process of its own. */
public final class Jar implements AutoCloseable {
    public static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    public final Client client;
    private final Process process;
    private final Path output;

    public record Ran(int exit, String output) {}

    public static ProcessBuilder command(Path folder, List<String> arguments) throws IOException {
        return command(THIS_JDK, folder, arguments);
    }

    private static ProcessBuilder command(Path jdk, Path folder, List<String> arguments) throws IOException {
        var jar = folder.resolve("muster.jar");
        if (!Files.exists(jar)) {
            Files.copy(Path.of("target/muster.jar"), jar);
        }
        var java = jdk.resolve("bin/java").toString();
        // The quick compiler alone starts it sooner.
        var builder = new ProcessBuilder(Frozen.concat(
                        List.of(java, "-Xmx256m", "-XX:TieredStopAtLevel=1", "-jar", jar.toString()), arguments))
                .directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("MUSTER_") && !name.equals("MUSTER_PG_BIN"));
        builder.environment().put("MUSTER_HOST_KEY", Client.HOST_KEY);
        return builder;
    }

    public static Ran run(Path folder, String... arguments) throws Exception {
        return run(command(folder, List.of(arguments)));
    }

    public static Ran run(ProcessBuilder command) throws Exception {
        var process = command.redirectErrorStream(true).start();
        var output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ran(process.waitFor(), output);
    }

    /** Serves from {@code folder/data}, within a 256 MB heap, and returns once it has said where. */
    public Jar(Path folder, String... flags) throws Exception {
        this(THIS_JDK, folder, flags);
    }

    public Jar(Path jdk, Path folder, String... flags) throws Exception {
        output = Files.createTempFile(folder, "serve", ".log");
        var arguments = Frozen.concat(
                List.of("serve", "--port", "0", "--data", folder.resolve("data").toString()), List.of(flags));
        process = command(jdk, folder, arguments)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        var serving = Pattern.compile("(?s)serving at \\S+:(\\d+).*Ctrl-C");
        var giveUp = Instant.now().plus(PATIENCE);
        Matcher said = serving.matcher(output());
        while (!said.find()) {
            assertThat(process.isAlive() && Instant.now().isBefore(giveUp))
                    .as(output())
                    .isTrue();
            Thread.sleep(100);
            said = serving.matcher(output());
        }
        client = new Client(Integer.parseInt(said.group(1)));
    }

    /** For a test that isn't of the jar's own PostgreSQL, which takes seconds to create. */
    public static Jar onTestPostgres(Path folder, String... flags) throws Exception {
        var database = TestPostgres.fresh();
        var url = database.jdbc() + "?user=" + database.user() + "&password=" + database.password();
        return new Jar(
                folder, Frozen.concat(List.of("--db", url), List.of(flags)).toArray(String[]::new));
    }

    /** As {@code kill -9} does, to the PostgreSQL in {@code folder/data}. */
    public static void killPostgres(Path folder) throws IOException {
        var postmaster = ProcessHandle.of(
                        Long.parseLong(Files.readAllLines(folder.resolve("data/postgres/postmaster.pid"))
                                .get(0)))
                .orElseThrow();
        Stream.concat(Stream.of(postmaster), postmaster.children()).toList().forEach(ProcessHandle::destroyForcibly);
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(output), UTF_8);
    }

    public String loadedClasses() throws Exception {
        return run(new ProcessBuilder(
                        THIS_JDK.resolve("bin/jcmd").toString(), String.valueOf(process.pid()), "VM.class_hierarchy"))
                .output();
    }

    /** As {@code kill -9} does. */
    public void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
