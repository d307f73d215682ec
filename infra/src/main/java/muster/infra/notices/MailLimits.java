package muster.infra.notices;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import muster.game.Refusal;
import muster.infra.db.Database;

/** Limits the mails that anyone can have sent to a mailbox that isn't his. Confirmations and sign-in links are counted apart. */
record MailLimits(Database database) {
    /** The least time between two requests to one mailbox, from any game. */
    static final Duration INTERVAL = Duration.ofHours(1);

    /** How long an unanswered or refused request counts against its mailbox. */
    private static final Duration MEMORY = Duration.ofDays(30);

    private static final int MOST_FOR_A_MAILBOX = 3;
    private static final int MOST_FOR_A_SEAT_IN_A_DAY = 5;

    private record Request(Instant time, boolean declined) {}

    private record Asker(String game, String seat) {}

    /** Refuses a confirmation mail that would pass a limit, and counts any other. */
    void spendOnConfirmation(String holder, MailAddress address, Instant now) {
        List<Request> earlier = earlier(address, false, now);
        Refusal.unless(
                hasRoom(earlier),
                "too-many-confirmations",
                "That address has refused a request to confirm, or has left " + MOST_FOR_A_MAILBOX
                        + " unanswered. It gets no more for up to " + MEMORY.toDays() + " days.");
        Refusal.unless(
                hasRested(earlier, now),
                "too-many-confirmations",
                "That address was asked to confirm less than an hour ago. Confirm that mail first, or try again in an hour.");
        Asker asker = asker(holder);
        int bySeat = database.one(
                        "select count(*) from confirmation_requests where game = ? and seat = ? and requested_at > ?",
                        row -> row.getInt(1),
                        asker.game(),
                        asker.seat(),
                        now.minus(Duration.ofDays(1)))
                .orElseThrow();
        Refusal.unless(
                bySeat < MOST_FOR_A_SEAT_IN_A_DAY,
                "too-many-confirmations",
                "This seat has sent " + MOST_FOR_A_SEAT_IN_A_DAY
                        + " requests in a day that nobody confirmed. Try again tomorrow.");
        note(address, asker, now, false);
    }

    /** Says whether the members who share an address may each have a sign-in mail, and counts those as one. */
    boolean spendOnSignIn(List<String> members, MailAddress address, Instant now) {
        List<Request> earlier = earlier(address, true, now);
        if (!hasRoom(earlier) || !hasRested(earlier, now)) {
            return false;
        }
        members.forEach(member -> database.update(
                "insert into confirmation_requests (mailbox, member, requested_at) values (?, ?, ?)",
                address.mailbox(),
                member,
                now));
        return true;
    }

    /** Its owner has answered, so its counts start afresh. */
    void confirmed(MailAddress address) {
        database.update("delete from confirmation_requests where mailbox = ?", address.mailbox());
    }

    void declined(String holder, MailAddress address, Instant now) {
        note(address, asker(holder), now, true);
    }

    private void note(MailAddress address, Asker asker, Instant now, boolean declined) {
        database.update(
                "insert into confirmation_requests values (?, ?, ?, ?, ?)",
                address.mailbox(),
                asker.game(),
                asker.seat(),
                now,
                declined);
    }

    /** A member's request counts against a seat that he has held, since one seat's keys can make any number of members. */
    private Asker asker(String holder) {
        return database.one(
                        "select game, seat from holdings where holder = ? union select game, seat from tenures where member = ? order by game, seat limit 1",
                        row -> new Asker(row.getString(1), row.getString(2)),
                        holder,
                        holder)
                .orElse(new Asker("", holder));
    }

    private List<Request> earlier(MailAddress address, boolean signIns, Instant now) {
        // Two holders, each under his own locks, may ask for one mailbox at once.
        database.one("select pg_advisory_xact_lock(hashtext(?))", row -> true, address.mailbox());
        database.update("delete from confirmation_requests where requested_at <= ?", now.minus(MEMORY));
        return database.list(
                "select distinct requested_at, declined from confirmation_requests where mailbox = ? and (member is not null) = ?",
                row -> new Request(requireNonNull(Database.time(row, "requested_at")), row.getBoolean("declined")),
                address.mailbox(),
                signIns);
    }

    private static boolean hasRoom(List<Request> earlier) {
        return earlier.size() < MOST_FOR_A_MAILBOX && earlier.stream().noneMatch(Request::declined);
    }

    private static boolean hasRested(List<Request> earlier, Instant now) {
        return earlier.stream()
                .noneMatch(request -> request.time().plus(INTERVAL).isAfter(now));
    }
}
