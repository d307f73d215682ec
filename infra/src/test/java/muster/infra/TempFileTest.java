package muster.infra;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.parallel.Isolated;

/** Alone, since it looks at all of this process's files. */
@Isolated
class TempFileTest {
    @Test
    void itIsReadAsOftenAsNeeded() throws IOException {
        try (var file = new TempFile()) {
            try (var out = file.output()) {
                out.write("version 1".getBytes(UTF_8));
            }
            file.overwriteStart(UTF_8.encode("V"));
            file.append(UTF_8.encode("."));

            assertThat(file.size()).isEqualTo(10);
            assertThat(file.input()).hasContent("Version 1.");
            assertThat(file.input()).hasContent("Version 1.");
        }
    }

    @Test
    void onceHandedOverItLastsUntilItsReaderCloses() throws IOException {
        var file = new TempFile();
        file.append(UTF_8.encode("a secret"));
        var reader = file.handOver();
        file.close();

        assertThat(reader.readAllBytes()).asString(UTF_8).isEqualTo("a secret");
        reader.close();
        assertThatThrownBy(file::size).isInstanceOf(IOException.class);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void itHasNoNameWhileItIsOpen() throws IOException {
        try (var file = new TempFile();
                var descriptors = Files.list(Path.of("/proc/self/fd"))) {
            file.append(UTF_8.encode("a secret"));

            assertThat(descriptors.map(TempFileTest::target).filter(name -> name.matches(".*/muster\\d+\\.tmp.*")))
                    .isNotEmpty()
                    .allMatch(name -> name.endsWith("(deleted)"));
        }
    }

    private static String target(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }
}
