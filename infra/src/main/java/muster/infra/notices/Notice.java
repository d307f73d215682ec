package muster.infra.notices;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import muster.game.Seat;
import muster.game.Task;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.wire.Json;
import muster.wire.Reply;
import muster.wire.ShapeOf;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a seat is told. Others may read a channel or a mailbox, so it names nothing that a spectator can't see.
 *
 * @param forMember he may hold several seats in the game, so the link says which
 */
public record Notice(Type type, Instant time, Body.Data data, String seatName, boolean forMember)
        implements Message.Post {
    /** Leaves room for escapes and the rest within Discord's 2,000 characters. */
    private static final int LONGEST_NAME = 200;

    /** The game's deadline doesn't apply to these. */
    private static final Set<Task.TaskType> UNTIMED =
            Set.of(Task.TaskType.DISPUTE, Task.TaskType.OFFER, Task.TaskType.PROPOSAL);

    enum Type {
        AWAITED,
        DEADLINE_NEAR,
        DEADLINE_MOVED,
        PROPOSAL,
        LETTER,
        HANDED_TO_BOT,
        COUNTRY_OUT,
        GAME_ENDED,
        RERUN;

        boolean ofDeadline() {
            return this == DEADLINE_NEAR || this == DEADLINE_MOVED;
        }
    }

    Seat seat() {
        return data.seat();
    }

    /** A notice as a {@code json} webhook gets it. It is stored without its link. */
    @Reply
    @SchemaName("Notice")
    public record Body(
            @Doc(
                    "`awaited`, `deadline-near`, `deadline-moved`, `proposal`, `letter`, `handed-to-bot`, `country-out`, `game-ended` or `rerun`. Pass over any other.")
            @ShapeOf(String.class)
            Type type,

            @Doc("When it fell due.") @ShapeOf(String.class) Instant timestamp,
            @Doc("Never a secret.") Data data) {

        @Reply(inline = true)
        record Data(
                @Doc("`campaign` or `battle`.") String kind,
                @Doc("Its id.") String game,
                @Doc("Its name.") String name,
                @Doc("The seat that is told.") Seat seat,

                @Doc("The deadline that is running.") @ShapeOf(String.class) @JsonInclude @Nullable
                Instant deadline,

                @Doc("Why the game was played again. Only a `rerun` has it.") @Nullable
                String reason,

                @Doc("The type of the to-do item that is new. Only an `awaited` has it.")
                Task.@Nullable TaskType task,

                @Doc("What the seat is awaited for, such as `send orders for the spring of 218 BC`.") @Nullable
                String what,

                @Doc("For a campaign's battle, the name of the campaign. A guest general isn't told it.") @Nullable
                String campaignName,

                @Doc("For a campaign's battle, the id of the campaign. A guest general isn't told it.") @Nullable
                String campaign,

                @Doc("The time zone that the campaign's deadlines name, such as `Europe/London`.") @Nullable
                String timeZone,

                @Doc("Opens the game in the console. It holds no token.") @Nullable
                String link) {

            private Data linking(String to) {
                return new Data(
                        kind, game, name, seat, deadline, reason, task, what, campaignName, campaign, timeZone, to);
            }
        }
    }

    String stored() {
        return write(data);
    }

    @Override
    public String json(String publicUrl) {
        return write(data.linking(link(publicUrl)));
    }

    @Override
    public String discord(String publicUrl) {
        String link = "\n<" + link(publicUrl) + ">";
        String text = text(
                name -> "**" + Discord.plain(name) + "**",
                Discord.plain(seat().value()),
                Discord::plain,
                at -> "<t:" + at.getEpochSecond() + ":f>");
        return Discord.message(Discord.fit(text, Discord.LONGEST_MESSAGE - link.length()) + link, List.of());
    }

    private String write(Body.Data written) {
        return Json.text(GameRef.CAMPAIGNS.wire().write(new Body(type, time, written)));
    }

    static Notice parse(String json, String seatName, boolean forMember) {
        Body body = GameRef.CAMPAIGNS.wire().read(Json.parse(json), Body.class);
        return new Notice(body.type(), body.timestamp(), body.data(), seatName, forMember);
    }

    String link(String publicUrl) {
        return link(publicUrl, data.kind(), data.game())
                + (forMember
                        ? "?seat=" + URLEncoder.encode(seat().value(), UTF_8).replace("+", "%20")
                        : "");
    }

    static String link(String publicUrl, String kind, String game) {
        return publicUrl + "/#/" + kind + "s/" + game;
    }

    /**
     * For people. It has no full stop.
     *
     * @param title writes a game's name as the channel does
     */
    String headline(UnaryOperator<String> title, String who) {
        String campaign = data.campaignName();
        return (campaign == null ? title.apply(data.name()) : "A battle of " + title.apply(campaign))
                + switch (type) {
                    case AWAITED, DEADLINE_NEAR, DEADLINE_MOVED -> " awaits " + who;
                    case COUNTRY_OUT -> " goes on without " + who + ", which is out";
                    case PROPOSAL -> " has a proposal for " + who + " to vote on";
                    case LETTER -> " has a letter for " + who;
                    case HANDED_TO_BOT ->
                        seat().equals(Seat.UMPIRE) ? " has a bot in a player's place" : " has a bot playing for " + who;
                    case GAME_ENDED -> " has ended";
                    case RERUN -> " was played again with a fix";
                };
    }

    /** The headline and what is wanted, and then any reason, or any deadline that the seat has to meet. */
    String text(UnaryOperator<String> title, String who, UnaryOperator<String> plain, Function<Instant, String> times) {
        String what = data.what();
        String text = headline(title, who) + (what == null ? "." : ", to " + plain.apply(what) + ".");
        if (forMember && (type == Type.GAME_ENDED || type == Type.RERUN || type == Type.HANDED_TO_BOT)) {
            text += " Your seat: " + who + ".";
        }
        if (data.reason() != null) {
            return text + " The reason: " + plain.apply(data.reason());
        }
        Instant deadline = data.deadline();
        if (deadline == null || !(type.ofDeadline() || (type == Type.AWAITED && isTimed(data.task())))) {
            return text;
        }
        String lead = switch (type) {
            case DEADLINE_NEAR -> " The deadline is near: ";
            case DEADLINE_MOVED -> " The deadline is now ";
            default -> " The deadline is ";
        };
        return text + lead + times.apply(deadline) + ".";
    }

    static boolean isTimed(Task.@Nullable TaskType task) {
        return task == null || !UNTIMED.contains(task);
    }

    /** A player's text, cut short, with nothing in it that ends a line or turns the rest of one round. */
    static String oneLine(String text) {
        return oneLine(text, LONGEST_NAME);
    }

    static String oneLine(String text, int longest) {
        return Words.clip(text, longest)
                .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]", " ");
    }
}
