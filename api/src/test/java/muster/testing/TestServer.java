package muster.testing;

import static muster.testing.Client.HOST_KEY;

import java.util.List;
import muster.api.http.Settings;
import muster.api.http.WebServer;
import muster.infra.db.DatabaseUrl;
import muster.infra.notices.NoticeSettings;

/** The server in this process, on a real PostgreSQL, with a clock that the test moves. Only its change notifier runs by itself. */
public final class TestServer extends LocalServer {
    private static TestServer shared;

    public final Client client;
    private final WebServer web;

    public TestServer(DatabaseUrl database, HandClock clock, boolean allowPrivateWebhooks, int rateLimit) {
        this(database, clock, new NoticeSettings(allowPrivateWebhooks, PUBLIC_URL, null), rateLimit);
    }

    public TestServer(DatabaseUrl database, HandClock clock, NoticeSettings notices, int rateLimit) {
        super(database, clock, notices);
        services.notifier.start();
        web = new WebServer(services, new Settings(HOST_KEY, null, rateLimit), "127.0.0.1", 0);
        client = new Client(web.port());
    }

    @Override
    public TestServer seeded(long seed) {
        super.seeded(seed);
        return this;
    }

    public static TestServer fresh() {
        return new TestServer(TestPostgres.migrated(), new HandClock(), true, 0);
    }

    /** For tests that touch only their own games. */
    public static synchronized TestServer shared() {
        if (shared == null) {
            shared = fresh();
        }
        return shared;
    }

    @Override
    public TestServer twin() {
        return new TestServer(services.database.url(), clock, true, 0);
    }

    @Override
    public void close() {
        web.close();
        super.close();
    }

    /** Every route that the router has, such as "GET /v1/me". */
    public List<String> routes() {
        return web.routes();
    }
}
