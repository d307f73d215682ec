package muster.infra.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.game.form.Frozen;
import muster.infra.StartupFailure;
import org.jspecify.annotations.Nullable;

/** Runs PostgreSQL's programs, which refuse to run as root. {@code owner} is who must own their files, if not we. */
record RunAs(List<String> prefix, @Nullable String owner) {
    private static final RunAs OURSELVES = new RunAs(List.of(), null);

    /** A user namespace with no map: we keep our files, and seem to be nobody. */
    private static final RunAs UNSHARED = new RunAs(List.of("unshare", "-U"), null);

    record Ran(boolean ok, String output) {}

    static boolean root() {
        return !DataFolder.WINDOWS && OURSELVES.run("id", "-u").output().equals("0");
    }

    static RunAs forCluster(Path cluster) throws IOException {
        if (!root()) {
            return OURSELVES;
        }
        String folder = String.valueOf(cluster.getParent());
        List<String> users =
                Files.exists(cluster) ? List.of(Files.getOwner(cluster).getName()) : List.of("postgres", "nobody");
        for (String user : users) {
            String group = OURSELVES.run("id", "-g", user).output();
            RunAs other = new RunAs(
                    List.of("setpriv", "--reuid=" + user, "--regid=" + group, "--clear-groups"), user + ":" + group);
            if (!user.equals("root") && other.run("test", "-x", folder).ok()) {
                return other;
            }
        }
        if (UNSHARED.run("true").ok()) {
            // The folder may have moved to where its old owner can't reach it.
            if (Files.exists(cluster) && !users.contains("root")) {
                OURSELVES.run("chown", "-R", "root", cluster.toString());
            }
            return UNSHARED;
        }
        throw new StartupFailure(
                "PostgreSQL won't run as root, and no other user can be given " + folder
                        + ". Run Muster as an ordinary user, or install util-linux and use a folder that others can reach, such as --data /var/lib/muster.");
    }

    void give(Path path) {
        if (owner != null) {
            OURSELVES.run("chown", "-R", owner, path.toString());
        }
    }

    Ran run(String... command) {
        try {
            // To a file, since a daemon would hold a pipe open.
            Path output = Files.createTempFile("muster", ".out");
            try {
                ProcessBuilder builder = new ProcessBuilder(Frozen.concat(prefix, List.of(command)))
                        .directory(File.listRoots()[0])
                        .redirectErrorStream(true)
                        .redirectOutput(output.toFile());
                builder.environment().keySet().removeIf(name -> name.startsWith("PG") || name.startsWith("MUSTER_"));
                builder.environment().put("LC_ALL", "C");
                Process process = builder.start();
                process.getOutputStream().close();
                return new Ran(process.waitFor() == 0, new String(Files.readAllBytes(output), UTF_8).strip());
            } finally {
                output.toFile().delete();
            }
        } catch (IOException e) {
            return new Ran(false, String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return new Ran(false, "Interrupted.");
        }
    }
}
