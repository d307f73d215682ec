package muster.infra.notices;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import muster.wire.Json;

/** What Discord's API asks of a call to a webhook. */
final class Discord {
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

    static String message(Notice notice, String publicUrl) {
        String content = notice.text(
                        name -> "**" + plain(name) + "**",
                        plain(notice.seat().value()),
                        Discord::plain,
                        time -> "<t:" + time.getEpochSecond() + ":f>")
                + "\n<" + notice.link(publicUrl) + ">";
        ObjectNode message = Json.object().put("content", content).put("flags", NO_PREVIEWS);
        // With nothing to parse, no text can ping a user, a role or everyone.
        message.putObject("allowed_mentions").putArray("parse");
        return Json.text(message);
    }

    /** A player's text, with no markup and nothing that looks like a mention. */
    private static String plain(String text) {
        return Notice.oneLine(text)
                .replaceAll("[\\\\*_~`|<>\\[\\]()#:]", "\\\\$0")
                .replace("@", "@\u200B");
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
