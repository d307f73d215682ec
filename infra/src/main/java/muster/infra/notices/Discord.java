package muster.infra.notices;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import muster.wire.Json;

/** What Discord's API asks of a call to a webhook. */
final class Discord {
    static final int LONGEST_MESSAGE = 2_000;

    /** The message flag SUPPRESS_EMBEDS. */
    private static final int NO_PREVIEWS = 1 << 2;

    private Discord() {}

    static String userAgent(String publicUrl) {
        return "DiscordBot (" + publicUrl + ", "
                + requireNonNullElse(Discord.class.getPackage().getImplementationVersion(), "0") + ") Muster";
    }

    /**
     * The URL that Discord gives to copy names no version, and so means a deprecated one.
     * Without {@code wait}, it reports success even for a message that it fails to save.
     */
    static String url(String webhook) {
        String url = webhook.replaceFirst("#.*", "")
                .replaceFirst("^(\\w+://[^/]+/api)(/v\\d+)?/webhooks/", "$1/v10/webhooks/");
        return url.matches(".*[?&]wait=.*") ? url : url + (url.contains("?") ? "&" : "?") + "wait=true";
    }

    /** With nothing to parse, no text can ping a role, everyone, or any user but these. */
    static String message(String content, List<String> mentioned) {
        ObjectNode message = Json.object().put("content", content).put("flags", NO_PREVIEWS);
        ObjectNode allowed = message.putObject("allowed_mentions");
        allowed.putArray("parse");
        if (!mentioned.isEmpty()) {
            ArrayNode users = allowed.putArray("users");
            mentioned.forEach(users::add);
        }
        return Json.text(message);
    }

    /** A player's text, with no markup and nothing that looks like a mention. */
    static String plain(String text) {
        return escape(Notice.oneLine(text));
    }

    static String plain(String text, int longest) {
        return escape(Notice.oneLine(text, longest));
    }

    private static String escape(String line) {
        return line.replaceAll("[\\\\*_~`|<>\\[\\]()#:]", "\\\\$0").replace("@", "@\u200B");
    }

    /** Cuts escaped text to a length, and never inside a character or an escape. */
    static String fit(String text, int room) {
        if (text.length() <= room) {
            return text;
        }
        int end = 0;
        for (int next = 0; next < room; ) {
            end = next;
            next += text.charAt(next) == '\\' ? 2 : Character.charCount(text.codePointAt(next));
        }
        return text.substring(0, end) + "…";
    }

    /** Discord bans a host that keeps making calls which it has refused. */
    static Optional<Sender.Result> lastingError(int status) {
        if (status == 401 || status == 403 || status == 404) {
            return Optional.of(new Sender.AddressRejected(
                    "Discord answered " + status + ". The webhook has been deleted, or its URL is wrong."));
        }
        return status / 100 == 4 && status != 408
                ? Optional.of(new Sender.NoticeRejected("Discord refused the message with " + status + "."))
                : Optional.empty();
    }
}
