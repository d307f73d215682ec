package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** An installed Chromium, shared by a run of tests. To it the server is a machine on the club's network. */
public final class Chromium {
    /** Not localhost, so that no page is a secure context. */
    public static final String HOST = "muster.test";

    private static Browser browser;

    private Chromium() {}

    private static Optional<Path> installed() {
        var named = System.getenv("MUSTER_CHROMIUM");
        var onPath = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)));
        var usual = Stream.of(Path.of("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"));
        return (named != null ? Stream.of(Path.of(named)) : Stream.concat(onPath, usual))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Leaves the calling tests out where there is none, and says so. CI must have one. */
    public static void require(Class<?> tests) {
        if (installed().isEmpty()) {
            var missing = "Left out " + tests.getSimpleName() + ", which needs Chromium on PATH or in MUSTER_CHROMIUM.";
            assertThat(Boolean.getBoolean("browser.required")).as(missing).isFalse();
            System.out.println(missing);
            Assumptions.abort(missing);
        }
    }

    static synchronized Browser browser() {
        if (browser == null) {
            var playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(installed().orElseThrow())
                            .setArgs(List.of(
                                    "--host-resolver-rules=MAP " + HOST + " 127.0.0.1, MAP * ~NOTFOUND",
                                    "--no-proxy-server",
                                    "--disable-gpu",
                                    "--disable-quic",
                                    "--disable-sync")));
        }
        return browser;
    }
}
