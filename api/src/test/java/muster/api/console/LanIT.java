package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.Jar;
import muster.testing.NeedsBrowser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsBrowser
class LanIT {
    @Test
    void theJarServesTheConsoleOnPlainHttpAndLogsNoToken(@TempDir Path folder) throws Exception {
        try (var jar = Jar.onTestPostgres(folder, "--lan", "--bind", "127.0.0.1");
                var phone = Device.phone(jar.client).host()) {
            assertThat(jar.output()).contains("For phones on this network", "▀");
            phone.press("Start The Second Punic War")
                    .press("Copy the link of Rome")
                    .sees("Copied.")
                    .follow("Open Rome");
            phone.press("Claim this seat")
                    .press("Copy the link")
                    .press("I have kept it")
                    .sees("The seat is yours")
                    .sees("Coastlines: Natural Earth")
                    .commit("Send orders");
            assertThat(phone.page.evaluate("[typeof crypto.randomUUID, typeof navigator.clipboard].join()"))
                    .isEqualTo("undefined,undefined");
            assertThat(jar.output()).doesNotContainPattern("[0-9a-f]{48}").doesNotContain(Client.HOST_KEY);
        }
    }
}
