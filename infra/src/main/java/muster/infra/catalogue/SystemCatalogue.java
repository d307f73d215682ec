package muster.infra.catalogue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.battle.RuleSystem;
import muster.battle.RuleSystems;
import muster.battle.setup.BattleSetup;
import muster.campaign.setup.CampaignCheck;
import muster.campaign.setup.CampaignSetup;
import muster.campaign.state.CampaignSystem;
import muster.campaign.state.CampaignSystems;
import muster.campaign.state.hooks.Economy;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.infra.games.GameRef;
import muster.wire.Json;
import muster.wire.Reply;
import muster.wire.ShapeOf;

/** The rule systems. */
@SchemaName("RuleSystems")
public record SystemCatalogue(
        @Doc("Every system for battles.") List<ForBattles> systems,
        @Doc("Every system for campaigns.") List<ForCampaigns> campaignSystems) {

    @Reply
    @SchemaName("RuleSystem")
    public record ForBattles(
            @Doc("Its key under a set-up's `rules`.") String id,
            @Doc("For people.") String name,
            @Doc("What it does.") String summary,
            @Doc("JSON Schema for its settings.") ObjectNode schema,

            @Doc("A whole set-up, ready to post.") @ShapeOf(BattleSetup.class)
            ObjectNode example,

            @Doc("Whether a campaign's `battleRules` can name it.")
            boolean inCampaigns,

            @Doc("The units' traits that it reads, and what each must be.")
            Map<String, String> traits) {}

    @Reply
    @SchemaName("CampaignSystem")
    public record ForCampaigns(
            @Doc("Its key under a set-up's `systems`.") String id,
            @Doc("For people.") String name,
            @Doc("What it does.") String summary,
            @Doc("JSON Schema for its settings.") ObjectNode schema,

            @Doc("A whole set-up, ready to post.") @ShapeOf(CampaignSetup.class)
            ObjectNode example,

            @Doc("Whether it gives the countries their forces. A campaign has just one such.")
            boolean economy) {}

    public static SystemCatalogue read() {
        return new SystemCatalogue(
                RuleSystems.all().stream().map(SystemCatalogue::forBattles).toList(),
                CampaignSystems.REGISTRY.all().stream()
                        .map(SystemCatalogue::forCampaigns)
                        .toList());
    }

    private static ForBattles forBattles(RuleSystem<?, ?> system) {
        Map<String, String> traits = new LinkedHashMap<>();
        system.traits().forEach(trait -> traits.put(trait.name(), trait.expects()));
        return new ForBattles(
                system.id(),
                system.listed().name(),
                system.listed().summary(),
                GameRef.BATTLES.wire().inlineSchema(system.settingsType()),
                Json.resource(system.getClass(), "example.json"),
                suitsACampaign(system),
                traits);
    }

    private static ForCampaigns forCampaigns(CampaignSystem<?, ?> system) {
        return new ForCampaigns(
                system.id(),
                system.listed().name(),
                system.listed().summary(),
                GameRef.CAMPAIGNS.wire().inlineSchema(system.settingsType()),
                Json.resource(system.getClass(), "example.json"),
                system instanceof Economy);
    }

    /** One that needs a setting names a side, a unit or a map there. */
    private static boolean suitsACampaign(RuleSystem<?, ?> system) {
        try {
            return CampaignCheck.suitsACampaign(
                    system.id(), GameRef.BATTLES.wire().typed(Json.object(), system.settingsType()));
        } catch (Refusal needsASetting) {
            return false;
        }
    }
}
