package muster.infra.members;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.seats.Holding;
import muster.infra.seats.Holdings;
import muster.infra.seats.Member;
import muster.infra.seats.NewToken;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;
import muster.infra.store.Store;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

/** A member's devices, and the links that sign them in. */
public record Devices(Store store, Database database, Tokens tokens, Members members) {
    public static final Duration TIME_TO_SIGN_IN = Duration.ofMinutes(15);

    /** The host has to get his link to someone who may not be beside him. */
    private static final Duration TIME_FOR_THE_HOSTS = Duration.ofDays(1);

    private static final int MOST_DEVICES = 50;
    private static final int MOST_SIGN_INS = 10;

    @Doc(
            "How a device was signed in: by `joining`, by a `link` from another device, by `mail`, or by a link from the `host` or from a device that came by his.")
    @SchemaName("SignedInVia")
    public enum Via {
        JOINING,
        LINK,
        MAIL,
        HOST
    }

    public record SignIn(String token, Instant expires) {}

    @Doc("A device on which a member is signed in.")
    @SchemaName("MemberDevice")
    public record Listed(
            @Doc("Its id, by which it is signed out.") String device,
            String name,
            Via via,
            Instant created,
            @Doc("To within an hour.") Instant lastUsed,
            @Doc("Whether it is the one that asks.") boolean current) {}

    public record DeviceList(@Doc("The latest used first.") List<Listed> devices) {}

    @Reply
    public record SignedIn(
            Member member,
            @Doc("The device's token. It is told only now.") String token,
            @Doc("The device's id.") String device) {}

    public SignIn signIn(String member, Via via) {
        return database.transaction(() -> signIn(member, via, null));
    }

    /** It ends with the device that made it, so that one which is signed out can't come back by it. */
    public SignIn signIn(Token device) {
        return members.change(device, () -> signIn(device.holder(), viaOfWhatItMakes(database, device), device.hash()));
    }

    /** Otherwise the host could hide his device by signing in another from it. */
    static Via viaOfWhatItMakes(Database database, Token device) {
        return database.any("select from tokens where hash = ? and via = 'host'", device.hash()) ? Via.HOST : Via.LINK;
    }

    /** The host could read the member's secrets with it, so each of his games' logs says so first. */
    public SignIn signInByHost(String id) {
        Member member = members.find(id);
        Set<Holding> told = new HashSet<>();
        Optional<SignIn> made = Optional.empty();
        while (made.isEmpty()) {
            members.holdings(id).stream().filter(told::add).forEach(holding -> tell(holding, member));
            made = members.change(
                    id,
                    () -> told.containsAll(members.holdings(id))
                            ? Optional.of(signIn(members.find(id).id(), Via.HOST, null))
                            : Optional.empty());
        }
        return made.get();
    }

    /** A guest general's is told in his battle, which fog may hide from the rest of the campaign. */
    private void tell(Holding holding, Member member) {
        GameRef<?> game = members.root(holding.game()).member(holding.opens());
        if (members.takesEntries(game.rootRef()) && members.takesEntries(game)) {
            store.write(game, transaction -> {
                Holdings.tellOfHostsSignIn(transaction, holding, member);
                return true;
            });
        }
    }

    private SignIn signIn(String member, Via via, @Nullable String maker) {
        Instant expires = store.now()
                .plus(via == Via.HOST && maker == null ? TIME_FOR_THE_HOSTS : TIME_TO_SIGN_IN)
                .truncatedTo(ChronoUnit.MILLIS);
        makeRoom(member, Token.TokenKind.SIGN_IN, MOST_SIGN_INS);
        return new SignIn(
                new NewToken(Token.TokenKind.SIGN_IN, store.now())
                        .with("holder", member)
                        .with("via", via)
                        .with("maker", maker)
                        .with("expires_at", expires)
                        .store(database)
                        .text,
                expires);
    }

    /** The longest unused goes. A refusal would shut out someone who has lost them all. */
    private void makeRoom(String member, Token.TokenKind kind, int most) {
        database.update("""
                delete from tokens where hash in (
                    select hash from tokens where holder = ? and kind = ? order by coalesce(used_at, created_at) desc offset ?)""", member, kind, most - 1);
    }

    /** Uses the link up. {@code alongside} is part of that transaction. */
    public SignedIn add(Token signIn, @Nullable String name, Consumer<SignedIn> alongside) {
        return members.change(signIn, () -> {
            Via via = database.one(
                            "delete from tokens where hash = ? returning via",
                            row -> Database.word(row, "via", Via.class).orElseThrow(),
                            signIn.hash())
                    .orElseThrow(Tokens::unknown);
            if (via == Via.MAIL) {
                // The mailbox's owner has answered, so its count of sign-in mails starts afresh.
                database.update(
                        "delete from confirmation_requests where member is not null and mailbox in (select mailbox from confirmation_requests where member = ?)",
                        signIn.holder());
            }
            makeRoom(signIn.holder(), Token.TokenKind.DEVICE, MOST_DEVICES);
            SignedIn added = issue(signIn.requireMember(), name, via);
            alongside.accept(added);
            return added;
        });
    }

    SignedIn issue(Member member, @Nullable String name, Via via) {
        NewToken device = new NewToken(Token.TokenKind.DEVICE, store.now())
                .with("holder", member.id())
                .with("name", name == null || name.isBlank() ? "A device" : name.strip())
                .with("via", via)
                .with("used_at", store.now())
                .store(database);
        return new SignedIn(member, device.text, device.id);
    }

    public DeviceList list(Token device) {
        return new DeviceList(database.list(
                "select * from tokens where holder = ? and kind = 'device' order by used_at desc, created_at desc, id",
                row -> new Listed(
                        row.getString("id"),
                        row.getString("name"),
                        Database.word(row, "via", Via.class).orElseThrow(),
                        requireNonNull(Database.time(row, "created_at")),
                        requireNonNull(Database.time(row, "used_at")),
                        row.getString("id").equals(device.id())),
                device.holder()));
    }

    /** Ends one of his devices or programs' tokens, with its streams. */
    public void end(Token device, Token.TokenKind kind, String id) {
        int ended = members.change(
                device,
                () -> database.update(
                        "delete from tokens where holder = ? and kind = ? and id = ?",
                        device.holder(),
                        kind,
                        id.replace('\0', ' ')));
        if (ended == 0) {
            throw new Refusal(
                    Refusal.Ground.NOT_FOUND,
                    "no-such-token",
                    "You have no " + (kind == Token.TokenKind.DEVICE ? "device" : "program's token")
                            + " with that id.");
        }
    }
}
