package muster.infra.notices;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.db.Database;
import muster.infra.members.Devices;
import muster.infra.store.Store;

/**
 * Mails a member a link that signs him in. A request only stores what was typed, and the address is looked up in the
 * background. So neither the reply nor the time that it takes says whether the address is known.
 */
public record MailSignIns(Store store, Database database, Outbox outbox, Devices devices, NoticeSettings settings) {
    private static final int MOST_GAMES_NAMED = 5;

    /** The members who get their notices at an address, which is given in lower case. */
    private static final String MEMBERS_AT = """
            select holder from subscriptions join holders on holders.id = holder
            where channel = 'email' and lower(subscriptions.address) = %s and state = 'active' and name is not null""";

    public record SignInRequest(
            @Doc("The address that gets the member's notices.") @Range(max = 500)
            String address) {}

    public void request(SignInRequest request) {
        settings.requireMail();
        database.update(
                "insert into sign_in_requests values (lower(?)) on conflict do nothing",
                MailAddress.parse(request.address()).value());
    }

    /** Drops the requests for unknown addresses and answers one of the others. It says whether there was one. */
    public boolean answerOne() {
        if (!database.any("select from sign_in_requests limit 1")) {
            return false;
        }
        database.update("delete from sign_in_requests where not exists ("
                + MEMBERS_AT.formatted("sign_in_requests.address") + ")");
        return database.transaction(() -> {
            Optional<String> taken = database.one(
                    "delete from sign_in_requests where address = (select address from sign_in_requests limit 1 for update skip locked) returning address",
                    row -> row.getString(1));
            taken.ifPresent(this::answer);
            return taken.isPresent();
        });
    }

    /** Members who share an address get a mail each. Its owner has confirmed it for every one of them. */
    private void answer(String address) {
        Instant now = store.now();
        List<String> members = database.list(
                MEMBERS_AT.formatted("?") + " order by holder for key share of holders",
                row -> row.getString(1),
                address);
        if (new MailLimits(database).spendOnSignIn(members, new MailAddress(address), now)) {
            members.forEach(member -> outbox.add(member, Channel.EMAIL, Message.OwnType.SIGN_IN, now));
        }
    }

    /**
     * For the link in a sign-in mail that asks for another. Only the mailbox's reader has that, so the mailbox's limits don't
     * apply, and a stranger who uses those up shuts nobody out.
     */
    public void again(MailConsent.Link link) {
        database.transaction(() -> {
            new OwnRequests(database).spend(link.holder(), store.now());
            if (database.any(MEMBERS_AT.formatted("lower(?)") + " and holder = ?", link.address(), link.holder())) {
                outbox.add(link.holder(), Channel.EMAIL, Message.OwnType.SIGN_IN, store.now());
            }
            return true;
        });
    }

    /**
     * Makes the link just before its mail is sent, so that the database never holds its token and a slow mail server doesn't
     * use up its time. It gives nothing if the address has gone meanwhile.
     */
    Optional<Delivery> withLink(Delivery delivery) {
        String holder = delivery.holder();
        return database.transaction(() -> {
            // A change of his address waits for this lock, and then ends the link.
            Optional<String> name = database.one(
                    "select name from holders where id = ? for key share", row -> row.getString(1), holder);
            if (name.isEmpty()
                    || !database.any(
                            "select from subscriptions where holder = ? and secret = ? and state = 'active'",
                            holder,
                            delivery.secret())) {
                return Optional.empty();
            }
            endLinks(database, holder);
            List<String> games = database.list(
                    "select name from games where id in (select game from holdings where holder = ? and battle is null) and not deleted order by ended, number desc limit ?",
                    row -> row.getString(1),
                    holder,
                    MOST_GAMES_NAMED);
            String token = devices.signIn(holder, Devices.Via.MAIL).token();
            // Each attempt has another link, so a mailbox mustn't take it for a repeat.
            return Optional.of(delivery.saying(
                    Outbox.freshId(), new Message.SignIn(delivery.message().time(), name.get(), games, token)));
        });
    }

    static void endLinks(Database database, String holder) {
        database.update("delete from tokens where holder = ? and kind = 'sign-in' and via = 'mail'", holder);
    }
}
