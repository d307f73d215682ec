package muster.infra.notices;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import muster.infra.Progress;
import muster.infra.backup.Backup;
import muster.infra.backup.Restore;
import muster.testing.Attempt;
import muster.testing.CaughtLog;
import muster.testing.HandClock;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Mailbox;
import muster.testing.Mailbox.Mail;
import muster.testing.OldTables;
import muster.testing.RefusingSmtp;
import muster.testing.TestPostgres;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against GreenMail on loopback. The tests share a server, and each has its own game and addresses. */
class MailTest {
    private static final Mailbox MAILBOX = new Mailbox();
    private static final LocalServer SERVER =
            new LocalServer(TestPostgres.migrated(), new HandClock(), MAILBOX.settings());
    private static final String LETTER = "{type:'send-letter',to:['rome'],text:'Strike at Utica.'}";

    private static final String TOO_MANY = "AGAINST_THE_RULES too-many-confirmations";

    private final LocalGame war = SERVER.small("name:'Italy'");
    private final String address = "p" + war.id() + "@example.org";

    @TempDir
    Path temp;

    @AfterEach
    void forget() {
        SERVER.services.database.update("delete from subscriptions");
        MAILBOX.take();
    }

    @AfterAll
    static void stop() {
        SERVER.close();
        MAILBOX.close();
    }

    private static Attempt ask(LocalGame game, String seat, String address) {
        return Attempt.of(() -> game.json(game.server()
                .services
                .subscriptions
                .putEmail(game.caller(seat).token(), new Subscriptions.EmailSetup(address))));
    }

    private static JsonNode status(LocalGame game) {
        return game.notices("rome").path("email");
    }

    private static List<Mail> after(Duration time) {
        SERVER.deliverAfter(time);
        return MAILBOX.take();
    }

    private static Mail onlyMail() {
        var mails = after(Duration.ZERO);
        assertThat(mails).hasSize(1);
        return mails.get(0);
    }

    private static void subscribe(LocalGame game, String seat, String address) {
        ask(game, seat, address).ok();
        assertThat(SERVER.services
                        .mailConsent
                        .confirm(onlyMail().link("confirm").split("=")[1])
                        .map(MailConsent.Link::state))
                .contains(Subscriptions.SubscriptionState.ACTIVE);
    }

    @Test
    void aMailboxIsAskedOnceAnHourAndThreeTimesAMonthFromAnyGameInAnySpelling() {
        var other = SERVER.small("");
        ask(war, "rome", address).ok();
        assertThat(after(Duration.ofMinutes(59))).hasSize(1);
        SERVER.services.subscriptions.remove(war.caller("rome").token(), Channel.EMAIL);
        for (var spelling : List.of(address, address.toUpperCase(Locale.ROOT), address.replace("@", "+x@"))) {
            assertThat(ask(war, "rome", spelling).problem()).isEqualTo(TOO_MANY);
            assertThat(ask(other, "gauls", spelling).detail()).contains("less than an hour ago");
        }
        for (int more = 0; more < 2; more++) {
            assertThat(after(Duration.ofHours(1))).isEmpty();
            ask(other, "rome", address).ok();
            onlyMail();
        }
        assertThat(after(Duration.ofDays(29))).isEmpty();
        assertThat(ask(war, "rome", address).detail()).contains("3 unanswered");

        SERVER.clock.advance(Duration.ofDays(1));
        subscribe(war, "rome", address);
        subscribe(war, "gauls", address);
    }

    @Test
    void severalGamesThatAskAtOnceSendOneMail() throws Exception {
        var asks = Stream.generate(() -> SERVER.small(""))
                .limit(4)
                .<Callable<String>>map(game -> () -> ask(game, "rome", address).problem())
                .toList();

        assertThat(LocalServer.atOnce(asks)).containsExactlyInAnyOrder("none", TOO_MANY, TOO_MANY, TOO_MANY);
        onlyMail();
    }

    @Test
    void mailsTellOfAllThatWebhooksDoAndNeverWhoWroteOrWhat() {
        var game = SERVER.small("name:'Italy',deadlines:{orders:'PT48H'}");
        var deadline = ZonedDateTime.parse(game.view("rome").get("deadline").asText());
        subscribe(game, "rome", address);
        var reminder = after(Duration.ofHours(36)).get(0);
        assertThat(reminder.subject()).isEqualTo("Deadline near: “Italy” awaits Rome");
        assertThat(reminder.body())
                .contains(" " + deadline.getYear() + " at "
                        + deadline.toLocalTime().withSecond(0) + " UTC.");

        game.send("gauls", LETTER);
        game.send("gauls", "{type:'propose',command:{type:'pause'}}");
        game.send("umpire", "{type:'set-bot',country:'rome',bot:true}");
        game.send("umpire", "{type:'end-game',reason:'Time.'}");

        var mails = after(Duration.ZERO);
        assertThat(mails)
                .map(Mail::subject)
                .containsExactlyInAnyOrder(
                        "“Italy” has a letter for Rome",
                        "“Italy” has a proposal for Rome to vote on",
                        "“Italy” has a bot playing for Rome",
                        "“Italy” has ended");
        assertThat(mails)
                .allSatisfy(mail -> assertThat(mail.body()).doesNotContainIgnoringCase("gauls", "Utica", "deadline"));
    }

    @Test
    void aMailGivesTheDeadlineInTheCampaignsOwnTimeZone() {
        subscribe(war, "rome", address);

        war.send("umpire", "{type:'set-deadlines',orders:'Wednesdays at 19:00, america/new_york'}");

        var mail = onlyMail();
        assertThat(mail.subject()).isEqualTo("New deadline: “Italy” awaits Rome");
        assertThat(mail.body())
                .contains(
                        "to send orders for the spring of year 1. The deadline is now Wednesday ",
                        " at 19:00 America/New_York.");
    }

    @Test
    void aFloodOfLettersSlowsToOneMailInAQuarterOfAnHour() {
        subscribe(war, "rome", address);
        SERVER.clock.advance(Duration.ofHours(1));
        for (int letters = 0; letters < 25; letters++) {
            war.send("gauls", LETTER);
            SERVER.deliverAfter(Duration.ZERO);
        }

        assertThat(MAILBOX.take()).hasSize(20);
        assertThat(status(war).get("waiting").asInt()).isEqualTo(1);
        assertThat(Stream.of(14, 1, 600)
                        .map(minutes -> after(Duration.ofMinutes(minutes)).size()))
                .containsExactly(0, 1, 0);
    }

    private String failureThrough(String url, String password) {
        ask(war, "rome", address).ok();
        try (var dispatcher = new Dispatcher(
                SERVER.services.database,
                new Outbox(SERVER.services.database),
                SERVER.services.mailSignIns,
                SERVER.clock,
                Mailbox.settings(url, password))) {
            assertThat(dispatcher.deliverOne()).isTrue();
        }
        return status(war).at("/failure/reason").asText();
    }

    @Test
    void nothingIsSentWithoutTheTlsThatWasAskedForOrToAnUntrustedCertificate() {
        assertThat(failureThrough(MAILBOX.url() + "?starttls=true", Mailbox.PASSWORD))
                .contains("doesn't offer STARTTLS");
        try (var selfSigned = new Mailbox("smtps")) {
            assertThat(failureThrough(selfSigned.url(), Mailbox.PASSWORD)).contains("certificate");
            assertThat(selfSigned.take()).isEmpty();
        }
        assertThat(MAILBOX.take()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "RCPT, 550 5.1.1 Unknown user, rejected, 0, no such address",
        "RCPT, 550 5.1.1 <sender@example.org>: User unknown in relay recipient table, rejected, 0, no such address",
        "RCPT, 552 5.2.2 Mailbox full, unconfirmed, 0, mailbox is full",
        "RCPT, 550 No such user here, unconfirmed, 0, closed or unknown",
        "RCPT, 450 4.2.0 Greylisted, unconfirmed, 1, put the mail off with 450",
        "RCPT, 554 5.7.1 Relay access denied, unconfirmed, 1, Tell the host",
        "RCPT, 550 relay not permitted, unconfirmed, 1, Tell the host",
        "RCPT, 550 5.1.1 Sender address rejected: User unknown, unconfirmed, 1, Tell the host",
        "RCPT, 550 5.4.5 Daily user sending limit exceeded, unconfirmed, 1, refused the mail with 550 5.4.5",
        "MAIL, 553 Not your sender, unconfirmed, 1, Tell the host",
        "DATA, 550 5.4.5 Daily user sending limit exceeded, unconfirmed, 1, Tell the host",
        "., 554 5.2.252 SendAsDenied; club@example.org not allowed to send as b@example.org, unconfirmed, 1, 554 5.2.252",
        "., 554 Message rejected: Email address is not verified., unconfirmed, 1, Tell the host",
        "., 554 5.2.2 mailbox full, unconfirmed, 1, Tell the host",
        "CONNECT, 554 No service for you, unconfirmed, 1, refused the mail with 554"
    })
    void onlyTheRecipientsFaultDropsAMailAndEveryRefusalIsLogged(
            String step, String reply, String state, int waiting, String reason) throws Exception {
        try (var smtp = new RefusingSmtp(step, reply);
                var log = new CaughtLog()) {
            assertThat(failureThrough(smtp.url(), null)).contains(reason);

            String firstWords = reply.replaceFirst("^[\\d. ]+", "").split("[:;]")[0];
            assertThat(log.text())
                    .contains(waiting == 0 ? "'rome' of game " + war.id() + " is given up" : firstWords)
                    .doesNotContain("@");
        }
        assertThat(status(war).get("state").asText()).isEqualTo(state);
        assertThat(status(war).get("waiting").asInt()).isEqualTo(waiting);
    }

    @Test
    void aBackupKeepsAddressesWaitingMailsAndLimitsForAServerThatHasMail() {
        subscribe(war, "rome", address);
        ask(war, "gauls", 1 + address).ok();
        war.round();
        assertThat(war.export("umpire")).doesNotContain(address);
        Backup.write(SERVER.services.database.url(), temp.resolve("b.zip"), Progress.UNWATCHED);
        var copy = TestPostgres.fresh();
        Restore.from(temp.resolve("b.zip"), copy, Progress.UNWATCHED);

        try (var mailless = new LocalServer(copy, SERVER.clock)) {
            assertThat(mailless.services.dispatcher.deliverOne()).isFalse();
            assertThat(ask(war.on(mailless), "carthage", address).problem())
                    .isEqualTo("AGAINST_THE_RULES no-mail-server");
        }
        try (var restored = new LocalServer(copy, SERVER.clock, MAILBOX.settings())) {
            restored.deliverAfter(Duration.ZERO);
            assertThat(MAILBOX.take()).map(mail -> mail.header("To")).containsExactlyInAnyOrder(address, 1 + address);
            assertThat(ask(war.on(restored), "carthage", 1 + address).problem()).isEqualTo(TOO_MANY);
        }
    }

    @Test
    void theReleasesAddressesWaitingMailsLinksAndLimitsSurviveTheUpgrade() throws Exception {
        var old = OldTables.load(Path.of("src/test/resources/databases/v11.zip"), 11);
        var kept = Json.parse(Files.readString(Path.of("src/test/resources/databases/v11.json")))
                .get("games")
                .valueStream()
                .filter(game -> game.get("kind").asText().equals("campaign")
                        && game.get("tokens").has("rome"))
                .findFirst()
                .orElseThrow();
        try (var connection = old.connect();
                var statement = connection.createStatement()) {
            statement.execute(
                    """
                    insert into subscriptions (game, seat, channel, token, address, secret, state, created_at)
                    select game, seat, 'email', hash, seat || '@example.org', repeat(case seat when 'rome' then 'a' else 'b' end, 32), case seat when 'rome' then 'active' else 'unconfirmed' end, '%2$s'
                    from tokens where game = '%1$s' and seat in ('rome', 'umpire') and key is null and not pending;
                    insert into notices (id, game, seat, channel, type, body, seat_name, due_at)
                    select 'msg_' || seat, game, seat, channel, type, json_build_object('type', type, 'timestamp', '%2$s', 'data',
                        json_build_object('kind', 'campaign', 'game', game, 'name', 'Old', 'seat', seat, 'deadline', null)), 'Rome', '%2$s'
                    from subscriptions, lateral (select case state when 'active' then 'letter' else 'confirmation' end as type) as waiting;
                    insert into confirmation_requests values ('%3$s', '%1$s', 'umpire', '%2$s')""".formatted(kept.get("id").asText(), SERVER.clock.instant(), new MailAddress(address).mailbox()));
        }

        try (var upgraded = new LocalServer(old, SERVER.clock, MAILBOX.settings())) {
            upgraded.deliverAfter(Duration.ZERO);

            var mails = MAILBOX.take().stream()
                    .sorted(Comparator.comparing(mail -> mail.header("To")))
                    .toList();
            assertThat(mails)
                    .map(Mail::subject)
                    .containsExactly("“Old” has a letter for Rome", "Confirm your notices from Muster");
            assertThat(mails.get(0).link("stop")).endsWith("=" + "a".repeat(32));
            var game = LocalGame.of(upgraded, kept);
            upgraded.services.mailConsent.confirm(mails.get(1).link("confirm").split("=")[1]);
            upgraded.services.mailConsent.stop("a".repeat(32));
            assertThat(game.notices("umpire").at("/email/state").asText()).isEqualTo("active");
            assertThat(status(game).get("state").asText()).isEqualTo("stopped");
            assertThat(ask(game, "rome", address).problem()).isEqualTo(TOO_MANY);
        }
    }

    @Test
    void anAddressThatWasAskedWhileTheClockWasAheadCanBeAskedAgain() {
        SERVER.clock.advance(Duration.ofDays(3_650));
        ask(war, "rome", address).ok();
        SERVER.deliverAfter(Duration.ZERO);
        assertThat(MAILBOX.take()).hasSize(1);
        SERVER.clock.advance(Duration.ofDays(-3_650));

        SERVER.services.clockRepair.run();
        SERVER.clock.advance(Duration.ofHours(1));

        ask(war, "rome", address).ok();
        SERVER.deliverAfter(Duration.ZERO);
        assertThat(MAILBOX.take()).hasSize(1);
    }
}
