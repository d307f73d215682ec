package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The installed browsers, each shared by a run of tests. To them the server is a machine on the club's network. */
public enum Browsers {
    CHROMIUM(
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "chromium-headless-shell",
            "chromium",
            "chromium-browser",
            "google-chrome"),
    FIREFOX("/Applications/Firefox.app/Contents/MacOS/firefox", "firefox", "firefox-esr");

    /** Not localhost, so that no page is a secure context. */
    public static final String HOST = "muster.test";

    private static final Map<Browsers, Browser> RUNNING = new java.util.EnumMap<>(Browsers.class);
    private static Playwright playwright;

    private final String onMac;
    private final String programs;

    Browsers(String onMac, String... programs) {
        this.onMac = onMac;
        this.programs = String.join(" ", programs);
    }

    private Optional<Path> installed() {
        var named = System.getenv("MUSTER_" + name());
        var onPath = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(programs.split(" ")).map(name -> Path.of(folder, name)));
        return (named != null ? Stream.of(Path.of(named)) : Stream.concat(onPath, Stream.of(Path.of(onMac))))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Leaves these tests out where there is none, and says so. CI must have it. */
    void require(Class<?> tests) {
        if (installed().isEmpty()) {
            var missing = "Left out %s, which needs %s on PATH or in MUSTER_%s."
                    .formatted(tests.getSimpleName(), name().toLowerCase(Locale.ROOT), name());
            assertThat(Boolean.getBoolean("browser.required")).as(missing).isFalse();
            System.out.println(missing);
            Assumptions.abort(missing);
        }
    }

    static synchronized Browser running(Browsers kind) {
        if (playwright == null) {
            playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        }
        return RUNNING.computeIfAbsent(kind, Browsers::launch);
    }

    private Browser launch() {
        var options =
                new BrowserType.LaunchOptions().setExecutablePath(installed().orElseThrow());
        return switch (this) {
            case CHROMIUM ->
                playwright
                        .chromium()
                        .launch(options.setArgs(List.of(
                                "--host-resolver-rules=MAP " + HOST + " 127.0.0.1, MAP * ~NOTFOUND",
                                "--no-proxy-server",
                                "--disable-gpu",
                                "--disable-quic",
                                "--disable-sync")));
            // This channel drives a stock Firefox, by WebDriver BiDi.
            case FIREFOX ->
                playwright
                        .firefox()
                        .launch(options.setChannel("moz-firefox")
                                .setFirefoxUserPrefs(Map.of(
                                        "network.dns.localDomains",
                                        HOST,
                                        "network.dns.disabled",
                                        true,
                                        "network.proxy.type",
                                        0)));
        };
    }
}
