package muster.infra.postgres;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import muster.game.Seeds;
import muster.infra.StartupFailure;

/** The folder that holds the host key and the private database. */
public record DataFolder(Path path) {
    static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    public static DataFolder at(Path path) {
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
                // PostgreSQL's own user must be able to pass through root's folder.
                restrict(path, RunAs.root() ? "rwx--x--x" : "rwx------");
            }
            return new DataFolder(path.toRealPath());
        } catch (IOException e) {
            throw new StartupFailure(
                    "The data folder " + path + " can't be made ("
                            + e.getClass().getSimpleName() + "). Name another with --data.",
                    e);
        }
    }

    /** The user's data folder, by the platform's convention. */
    public static Path usual() {
        Path home = Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
        if (WINDOWS) {
            return Path.of(requireNonNullElse(System.getenv("LOCALAPPDATA"), home.toString()), "Muster");
        }
        if (System.getProperty("os.name").startsWith("Mac")) {
            return home.resolve("Library/Application Support/Muster");
        }
        String xdg = System.getenv("XDG_DATA_HOME");
        if (xdg != null && !xdg.isBlank()) {
            return Path.of(xdg, "muster");
        }
        return RunAs.root() ? Path.of("/var/lib/muster") : home.resolve(".local/share/muster");
    }

    static void restrict(Path path, String permissions) throws IOException {
        if (!WINDOWS) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        }
    }

    /** A random secret, made at first use and kept for the folder's owner alone. */
    public String secret(String name) {
        Path file = path.resolve(name);
        try {
            if (!Files.exists(file)) {
                // Whole or not at all. A temporary file is its owner's from the start.
                Path fresh = Files.createTempFile(path, name, ".new");
                Files.writeString(fresh, Seeds.randomHex(24) + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
            }
            String secret = Files.readString(file).strip();
            if (secret.isEmpty()) {
                throw new StartupFailure(
                        "The file " + file + " is empty. Put its secret back, or delete it to have a new one made.");
            }
            return secret;
        } catch (IOException e) {
            throw new StartupFailure(
                    "The file " + file + " can't be read or written ("
                            + e.getClass().getSimpleName() + "). Is the data folder this user's?",
                    e);
        }
    }

    /** Held until closed, or until this process dies. */
    FileChannel lock() throws IOException {
        FileChannel channel = lockFile();
        if (!tryLock(channel)) {
            channel.close();
            throw new StartupFailure("Another Muster is using the data folder " + path
                    + ". Stop it, or name another folder with --data.");
        }
        return channel;
    }

    boolean locked() throws IOException {
        try (FileChannel channel = lockFile()) {
            return !tryLock(channel);
        }
    }

    private FileChannel lockFile() throws IOException {
        return FileChannel.open(path.resolve("muster.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }
}
