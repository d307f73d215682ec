package muster.api.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import muster.api.http.Settings;
import muster.api.http.WebServer;
import muster.game.Seeds;
import muster.infra.Failures;
import muster.infra.StartupFailure;
import muster.infra.backup.BackupRotation;
import muster.infra.db.DatabaseUrl;
import muster.infra.notices.NoticeSettings;
import muster.infra.notices.SmtpServer;
import muster.infra.postgres.DataFolder;
import muster.infra.postgres.PrivatePostgres;
import muster.infra.services.Services;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Runs the server until it is stopped. */
@CommandLine.Command(name = "serve", description = "Runs the server. This is the default.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Serve extends Subcommand {
    private static final int SHORTEST_HOST_KEY = 16;

    @CommandLine.Option(
            names = "--port",
            defaultValue = "${env:MUSTER_PORT:-8080}",
            description = "The port, or 0 for any that is free (MUSTER_PORT, 8080).")
    int port;

    @CommandLine.Option(
            names = "--bind",
            paramLabel = "<address>",
            defaultValue = "${env:MUSTER_BIND}",
            description = "The address to listen on (MUSTER_BIND, 127.0.0.1).")
    @Nullable
    String bind;

    @CommandLine.Option(
            names = "--lan",
            description = "Listen on the local network, and print this machine's link there as a QR code.")
    boolean lan;

    @CommandLine.Option(
            names = "--public-url",
            paramLabel = "<url>",
            defaultValue = "${env:MUSTER_PUBLIC_URL}",
            description = "The base of every link, behind a proxy (MUSTER_PUBLIC_URL).")
    @Nullable
    String publicUrl;

    @CommandLine.Mixin
    Storage storage;

    @CommandLine.Option(
            names = "--rate-limit",
            paramLabel = "<n>",
            defaultValue = "${env:MUSTER_RATE_LIMIT:-200}",
            description = "Requests a second for each token, or 0 for no limit (MUSTER_RATE_LIMIT, 200).")
    int rateLimit;

    @CommandLine.Option(
            names = "--allow-private-webhooks",
            defaultValue = "${env:MUSTER_ALLOW_PRIVATE_WEBHOOKS:-false}",
            description = "Let webhooks call private and loopback addresses (MUSTER_ALLOW_PRIVATE_WEBHOOKS).")
    boolean allowPrivateWebhooks;

    @CommandLine.Option(
            names = "--smtp",
            paramLabel = "<url>",
            defaultValue = "${env:MUSTER_SMTP_URL}",
            description =
                    "A mail server for notices, as smtp://user@host:587 or smtps://user@host (MUSTER_SMTP_URL). Its password goes in MUSTER_SMTP_PASSWORD.")
    @Nullable
    String smtp;

    @CommandLine.Option(
            names = "--mail-from",
            paramLabel = "<address>",
            defaultValue = "${env:MUSTER_MAIL_FROM}",
            description = "The address that mails come from, unless it is the mail server's user (MUSTER_MAIL_FROM).")
    @Nullable
    String mailFrom;

    @CommandLine.Option(
            names = "--demo",
            description = "Also create a played campaign with a battle under way, and print its links.")
    boolean demo;

    /** What has been started, last first. */
    private final Deque<AutoCloseable> running = new ArrayDeque<>();

    @Override
    public Integer call() throws InterruptedException {
        start();
        new CountDownLatch(1).await();
        return 0;
    }

    /** Synchronized, so that a Ctrl-C during the start waits for it and then stops all that was started. */
    private synchronized void start() {
        String address = Storage.given(bind).orElse(lan ? "0.0.0.0" : "127.0.0.1");
        Optional<String> base = Storage.given(publicUrl).map(Addresses::checkedBase);
        if (rateLimit < 0) {
            throw new StartupFailure("--rate-limit must be 0 or more, not " + rateLimit + ".");
        }
        SmtpServer mailServer = mailServer();
        int free = Addresses.requireFree(address, port);
        Optional<String> onLan = lan ? Optional.of(Addresses.onLan(address, free)) : Optional.empty();
        Optional<String> ownKey = Storage.given(System.getenv("MUSTER_HOST_KEY"));
        String hostKey = ownKey.orElseGet(() -> storage.folder().secret("host-key"));
        Path keyFile = ownKey.isPresent() ? null : storage.folder().path().resolve("host-key");
        requireLong(hostKey, keyFile);

        List<String> lines = new ArrayList<>();
        DatabaseUrl database = database(lines);
        Settings settings = new Settings(hostKey, base.or(() -> onLan).orElse(null), rateLimit);
        String url = requireNonNullElse(settings.publicUrl(), Addresses.local(address, free));
        Services services = new Services(
                storage.open(database, err()),
                Clock.systemUTC(),
                Seeds::fresh,
                new NoticeSettings(allowPrivateWebhooks, url, mailServer));
        if (storage.own().isPresent()) {
            // Not before, so that Ctrl-C ends a wait for another server's migration.
            stopAtExit();
        }
        running.push(services);
        if (mailServer != null) {
            lines.add("Mail goes through " + mailServer + "."
                    + (settings.publicUrl() == null
                            ? " Its links lead to " + url
                                    + ", so give --public-url if players reach Muster by another address."
                            : ""));
        }
        // Before the port opens, so that a healthy server has its demo.
        List<String> demoLines = demo ? Demo.create(services, url) : List.of();
        WebServer web = new WebServer(services, settings, address, free);
        if (storage.own().isEmpty()) {
            backUpDaily(database, web);
        }
        running.push(web);
        services.startWorkers();

        lines.add(0, "Muster is serving at " + url);
        lines.addAll(nextSteps(url, keyFile));
        lines.addAll(demoLines);
        onLan.ifPresent(link -> lines.add("\nFor phones on this network:\n" + Addresses.qrCode(url)));
        out().println(String.join("\n", lines));
    }

    private static void requireLong(String hostKey, @Nullable Path keyFile) {
        if (hostKey.codePointCount(0, hostKey.length()) < SHORTEST_HOST_KEY) {
            throw new StartupFailure("The host key in " + (keyFile == null ? "MUSTER_HOST_KEY" : keyFile)
                    + " is short enough to be guessed. Give it at least " + SHORTEST_HOST_KEY
                    + " characters, such as those from 'openssl rand -hex 24', or "
                    + (keyFile == null ? "unset it" : "delete the file") + " to have Muster make one.");
        }
    }

    /** The password has no flag, since every user of the machine can read a command line. */
    private @Nullable SmtpServer mailServer() {
        String password = System.getenv("MUSTER_SMTP_PASSWORD");
        return Storage.given(smtp)
                .map(url -> SmtpServer.parse(
                        url,
                        password == null || password.isEmpty() ? null : password,
                        Storage.given(mailFrom).orElse(null)))
                .orElse(null);
    }

    private void backUpDaily(DatabaseUrl database, WebServer web) {
        BackupRotation rotation = new BackupRotation(storage.folder(), database, Clock.systemUTC());
        running.push(rotation);
        rotation.start();
        web.gauge(
                "muster.backup.last.seconds",
                "When the last daily backup was made, since 1970.",
                () -> rotation.newest().map(Instant::getEpochSecond).orElse(0L));
    }

    private DatabaseUrl database(List<String> lines) {
        Optional<DatabaseUrl> own = storage.own();
        if (own.isPresent()) {
            lines.add("Games are kept in " + own.get() + ".");
            return own.get();
        }
        DataFolder folder = storage.folder();
        stopAtExit();
        PrivatePostgres postgres = PrivatePostgres.start(folder);
        running.push(postgres);
        postgres.keepAlive();
        lines.add("Games are kept in " + folder.path() + ", by a private PostgreSQL " + postgres.major()
                + ". The daily backups go in its folder 'backups'.");
        return postgres.url();
    }

    /** The key itself is never printed: this output often ends up in a log. */
    private static List<String> nextSteps(String url, @Nullable Path keyFile) {
        String key = keyFile == null ? "$MUSTER_HOST_KEY" : "$(cat '" + keyFile + "')";
        return List.of(
                "",
                "Next, open that address in a browser, and enter the host key from "
                        + (keyFile == null ? "MUSTER_HOST_KEY" : keyFile) + ".",
                "Or start the Second Punic War from here. The reply has a token and a link for each seat:",
                "",
                "  curl " + url + "/v1/campaigns \\",
                "    -H \"Authorization: Bearer " + key + "\" \\",
                "    -d '{\"scenario\": \"punic-war\"}'",
                "",
                "The API is described at " + url + "/docs. Ctrl-C stops the server.");
    }

    private void stopAtExit() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop, "shutdown"));
    }

    private synchronized void stop() {
        while (!running.isEmpty()) {
            try {
                running.pop().close();
            } catch (Exception e) {
                err().println("While stopping: " + Failures.describe(e));
            }
        }
    }
}
