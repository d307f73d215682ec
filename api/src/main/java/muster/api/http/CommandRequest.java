package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpResponse;
import java.util.function.Supplier;
import muster.infra.commands.Commands;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;

/** One command on its way to the services. A rerun that is only tried takes seconds, and so leaves its game's queue. */
record CommandRequest(Commands commands, Caller caller, GameRef<?> game, Supplier<Commands.Sent> parsed) {
    HttpResponse<?> preview() {
        Commands.Sent sent = parsed.get();
        return sent.isRerun() ? Requeued.as(Policy.Work.PREVIEW, () -> preview(parsed.get())) : preview(sent);
    }

    private HttpResponse<?> preview(Commands.Sent sent) {
        return HttpResponse.ok(commands.preview(caller, game, sent));
    }

    HttpResponse<?> send() {
        Commands.Sent sent = parsed.get();
        if (!sent.proposesRerun()) {
            return send(sent);
        }
        return Requeued.as(Policy.Work.PREVIEW, () -> {
            commands.checkProposal(caller, game, parsed.get());
            return Requeued.as(Policy.Work.COMMAND, () -> send(parsed.get()));
        });
    }

    private HttpResponse<?> send(Commands.Sent sent) {
        return Replies.json(HttpResponse.ok(), commands.send(caller, game, sent).getBytes(UTF_8));
    }
}
