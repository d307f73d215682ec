package muster.infra.webhooks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.Base64;
import muster.game.Seeds;
import muster.wire.Json;

/** A notice in the two forms in which it is sent. */
final class Formats {
    /** Leaves room for escapes and the rest within Discord's 2,000 characters. */
    private static final int LONGEST_NAME = 200;

    /** Discord's flag SUPPRESS_EMBEDS. */
    private static final int NO_PREVIEWS = 1 << 2;

    private Formats() {}

    /** The value of Standard Webhooks' {@code webhook-signature}. */
    static String signature(String secret, String id, long timestamp, String body) {
        byte[] key = Base64.getDecoder().decode(secret.substring("whsec_".length()));
        return "v1," + Base64.getEncoder().encodeToString(Seeds.hmac(key, id + "." + timestamp + "." + body));
    }

    /** Without {@code wait}, Discord reports success even for a message that it fails to save. */
    static String confirming(String url) {
        String bare = url.replaceFirst("#.*", "");
        return bare.matches(".*[?&]wait=.*") ? bare : bare + (bare.contains("?") ? "&" : "?") + "wait=true";
    }

    static String discord(JsonNode notice) {
        JsonNode data = notice.get("data");
        boolean near = notice.get("type").asText().equals("deadline-near");
        String until = data.get("deadline").isNull()
                ? ""
                : (near ? " The deadline is near: " : " The deadline is ") + "<t:"
                        + Instant.parse(data.get("deadline").asText()).getEpochSecond() + ":f>.";
        ObjectNode message = Json.object()
                .put(
                        "content",
                        "**" + plain(data.get("name").asText()) + "** awaits "
                                + plain(data.get("seat").asText()) + "." + until);
        // With nothing to parse, no text can ping a user, a role or everyone.
        message.put("flags", NO_PREVIEWS).putObject("allowed_mentions").putArray("parse");
        return Json.text(message);
    }

    /** A player's text, on one line, with no markup and nothing that looks like a mention. */
    private static String plain(String text) {
        String clipped = text.codePointCount(0, text.length()) <= LONGEST_NAME
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_NAME)) + "…";
        return clipped.replaceAll("\\p{Cc}", " ")
                .replaceAll("[\\\\*_~`|<>\\[\\]()#:]", "\\\\$0")
                .replace("@", "@\u200B");
    }
}
