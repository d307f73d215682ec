package muster.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import muster.campaign.state.CampaignSystem;
import muster.campaign.state.CampaignSystems;
import muster.game.Refusal;
import muster.wire.Json;

/** Settings for the registry's campaign systems, with no code for any of them. */
public final class Mixes {

    private Mixes() {}

    public static ObjectNode example(CampaignSystem<?, ?> system) {
        return (ObjectNode) Json.resource(system.getClass(), "example.json").get("systems");
    }

    /** The set-up with some of the systems, each as its example has it or with some settings drawn from its schema. */
    public static ObjectNode drawn(ObjectNode setup, long seed) {
        var player = new RandomPlayer(seed);
        while (true) {
            var systems = setup.putObject("systems");
            for (var system : CampaignSystems.REGISTRY.all()) {
                if (player.random.nextInt(3) > 0) {
                    var settings = (ObjectNode) example(system).get(system.id());
                    player.draws
                            .from(TestCampaign.CLERK.wire().inlineSchema(system.settingsType()))
                            .propertyStream()
                            .filter(field -> player.random.nextInt(3) == 0)
                            .forEach(field -> settings.set(field.getKey(), field.getValue()));
                    systems.set(system.id(), settings);
                }
            }
            if (Refusal.passes(() -> TestCampaign.of(setup, seed, false))) {
                return setup;
            }
        }
    }
}
