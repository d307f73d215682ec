package muster.infra.postgres;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import muster.game.Seeds;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.file.PathUtils;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL that the jar carries, for the platform on which it was built. */
final class Bundled {
    private Bundled() {}

    private static String resource() {
        String name = System.getProperty("os.name");
        String system = DataFolder.WINDOWS ? "windows" : name.startsWith("Mac") ? "darwin" : "linux";
        return "/postgres-" + system + "-" + (System.getProperty("os.arch").equals("aarch64") ? "arm_64" : "x86_64")
                + ".txz";
    }

    static void unpack(Path into) throws IOException {
        byte[] archive;
        try (InputStream in = Bundled.class.getResourceAsStream(resource())) {
            if (in == null) {
                return;
            }
            archive = in.readAllBytes();
        }
        Path home = into.resolve("postgres-" + Seeds.sha256(archive).substring(0, 12));
        if (Files.exists(home)) {
            return;
        }
        Path staging = into.resolve("unpacking");
        clear(staging);
        Files.createDirectories(staging);
        try (TarArchiveInputStream tar =
                new TarArchiveInputStream(new XZInputStream(new ByteArrayInputStream(archive)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                extract(tar, entry, staging);
            }
        }
        try (Stream<Path> all = Files.walk(into)) {
            for (Path path : all.filter(found -> !Files.isSymbolicLink(found)).toList()) {
                DataFolder.restrict(path, "rwxr-xr-x");
            }
        }
        Files.move(staging, home, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void extract(InputStream tar, TarArchiveEntry entry, Path home) throws IOException {
        Path target = entry.resolveIn(home);
        Files.createDirectories(entry.isDirectory() ? target : requireNonNull(target.getParent()));
        if (entry.isSymbolicLink()) {
            Files.createSymbolicLink(target, Path.of(entry.getLinkName()));
        } else if (!entry.isDirectory()) {
            Files.copy(tar, target);
        }
    }

    /** Removes what an interrupted first start left behind. */
    static void clear(Path staging) throws IOException {
        if (Files.exists(staging)) {
            PathUtils.deleteDirectory(staging);
        }
    }
}
