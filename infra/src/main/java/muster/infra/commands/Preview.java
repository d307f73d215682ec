package muster.infra.commands;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import muster.battle.result.FromCampaign.AnnulBattle;
import muster.battle.result.FromCampaign.ForceDice;
import muster.battle.result.FromCampaign.ReopenBattle;
import muster.campaign.play.handoff.HandOff;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Step;
import muster.game.desk.Amend;
import muster.game.desk.Rewound;
import muster.infra.games.CampaignRef;
import muster.infra.reads.Reads;
import muster.infra.seats.GameAccess;
import muster.infra.store.History;
import muster.wire.Json;
import muster.wire.Presenter;
import muster.wire.Written;

/** The answer to a dry run. */
final class Preview {
    private static final Map<Class<?>, String> EFFECTS =
            Map.of(AnnulBattle.class, "annulled", ReopenBattle.class, "reopened", ForceDice.class, "settled-by-dice");

    private Preview() {}

    static <P> ObjectNode of(GameAccess<P> access, Written<P> written, History history) {
        Presenter<P> presenter = access.presenter(access.sight());
        ObjectNode preview = Json.object().put("dryRun", true);
        // A rehearsal's seeds are blanks.
        List<JsonNode> events = presenter
                .entry(written, written.after().desk().timeline())
                .get("events")
                .valueStream()
                .filter(event -> !event.get("type").asText().startsWith("Seed"))
                .toList();
        preview.putArray("events").addAll(events);
        preview.putArray("sentences")
                .addAll(events.stream().map(event -> event.get("summary")).toList());
        preview.set("patch", Reads.patch(presenter.knowledge(written.before()), presenter.knowledge(written.after())));
        access.ref().warningsAhead(written.after().play()).forEach(preview.putArray("warnings")::add);
        ArrayNode voids = preview.putArray("voids");
        ArrayNode corrections = preview.putArray("corrections");
        for (Rewound rewound : written.entry().eventsOf(Rewound.class)) {
            history.replay(access.ref(), rewound.to(), earlier -> {
                if (Objects.equals(
                        written.after().desk().timeline().voidedBy(earlier.entry()),
                        written.entry().n())) {
                    voids.add(earlier.entry().n());
                    if (!earlier.entry().eventsOf(Amend.Amended.class).isEmpty()) {
                        corrections.add(correction(
                                presenter.entry(earlier, written.after().desk().timeline())));
                    }
                }
                return earlier.entry().n() < written.before().head();
            });
        }
        ArrayNode battles = preview.putArray("battles");
        if (access.ref().hasBattles()) {
            @SuppressWarnings("unchecked")
            Step<Campaign> step = (Step<Campaign>) written;
            HandOff.after(step).forEach(handOff -> tell(handOff, step, access, battles));
        }
        return preview;
    }

    /** Its reason, and the first thing that it changed, as far as the reader sees that. */
    private static ObjectNode correction(ObjectNode entry) {
        String summary = entry.get("events")
                .valueStream()
                .filter(event -> !event.get("type").asText().startsWith("Proposal"))
                .limit(2)
                .map(event -> event.get("summary").asText())
                .collect(Collectors.joining(" "));
        return Json.object().put("entry", entry.get("n").intValue()).put("summary", summary);
    }

    private static void tell(HandOff handOff, Step<Campaign> step, GameAccess<?> access, ArrayNode battles) {
        BattleKey key = requireNonNull(handOff.battle());
        String effect = EFFECTS.get(handOff.command().getClass());
        if (effect != null && CampaignRef.shows(step.before(), key, access.seat())) {
            Campaign campaign = step.before().play().battles().find(key).isPresent()
                    ? step.before().play()
                    : step.after().play();
            battles.addObject()
                    .put("id", key.within(access.ref().root()))
                    .put("name", campaign.battles().get(key).name(campaign))
                    .put("effect", effect);
        }
    }
}
