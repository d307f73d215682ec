package muster.infra.catalogue;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.battle.RuleSystems;
import muster.battle.setup.BattleSetup;
import muster.battle.setup.CreateBattle;
import muster.campaign.play.CreateCampaign;
import muster.campaign.setup.CampaignSetup;
import muster.campaign.state.CampaignSystems;
import muster.campaign.state.queries.ForceLimits;
import muster.game.Faults;
import muster.game.Founding;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.wire.Clerk;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** The bundled set-ups. */
public final class Catalogue {
    private static final List<String> CAMPAIGNS = List.of("punic-war", "two-kingdoms", "four-duchies");

    public record Scenario(
            String id,
            @Doc("`campaign` or `battle`.") String kind,
            String name,
            @Nullable String description,
            List<String> systems) {}

    /**
     * The set-up of one kind of game.
     *
     * @param battleRules the field that names its battles' rule systems
     */
    private record SetupForm(String battleRules, Function<ObjectNode, Founding> reader) {}

    private static final Map<Clerk<?>, SetupForm> FORMS = Map.of(
            GameRef.CAMPAIGNS,
            new SetupForm(
                    "battleRules",
                    setup -> withinMemory(
                            GameRef.CAMPAIGNS.wire().founding(setup, CampaignSetup.class, CreateCampaign::new))),
            GameRef.BATTLES,
            new SetupForm(
                    "rules", setup -> GameRef.BATTLES.wire().founding(setup, BattleSetup.class, CreateBattle::alone)));

    private record Bundled(Clerk<?> clerk, ObjectNode setup) {}

    private static final Map<String, Bundled> BUNDLED = new LinkedHashMap<>();

    static {
        bundle(GameRef.CAMPAIGNS, CampaignSetup.class, CAMPAIGNS);
        CampaignSystems.REGISTRY
                .all()
                .forEach(system -> bundle(
                        GameRef.CAMPAIGNS,
                        system.getClass(),
                        List.of(system.listed().scenarios())));
        RuleSystems.all()
                .forEach(system -> bundle(
                        GameRef.BATTLES,
                        system.getClass(),
                        List.of(system.listed().scenarios())));
    }

    private Catalogue() {}

    private static void bundle(Clerk<?> clerk, Class<?> beside, List<String> ids) {
        ids.forEach(id -> BUNDLED.put(id, new Bundled(clerk, Json.resource(beside, id + ".json"))));
    }

    public static List<Scenario> scenarios() {
        List<Scenario> scenarios = new ArrayList<>();
        BUNDLED.forEach((id, bundled) -> {
            ObjectNode setup = bundled.setup();
            JsonNode rules =
                    setup.path(requireNonNull(FORMS.get(bundled.clerk())).battleRules());
            scenarios.add(new Scenario(
                    id,
                    bundled.clerk().kind().name(),
                    setup.get("name").asText(),
                    setup.path("description").textValue(),
                    Stream.concat(setup.path("systems").propertyStream(), rules.propertyStream())
                            .map(Map.Entry::getKey)
                            .toList()));
        });
        return scenarios;
    }

    public static Optional<ObjectNode> scenario(String id) {
        return Optional.ofNullable(BUNDLED.get(Words.fold(id)))
                .map(bundled -> bundled.setup().deepCopy());
    }

    /** The command that creates a game. A body may name a bundled {@code scenario}, and any field beside that replaces the scenario's. */
    public static Founding founding(Clerk<?> clerk, ObjectNode body) {
        ObjectNode setup = body.deepCopy();
        JsonNode named = setup.remove("scenario");
        if (named != null && !named.isNull()) {
            setup = base(clerk, named).setAll(setup);
        }
        return requireNonNull(FORMS.get(clerk)).reader().apply(setup);
    }

    /** A view lists every element. It is the server's limit and not a rule, so no stored game is judged by it. */
    private static Founding withinMemory(Founding founding) {
        CampaignSetup setup = ((CreateCampaign) founding).setup();
        long cities =
                setup.places().stream().filter(place -> place.owner() != null).count();
        long elements = cities * setup.rules().armiesPerCity() * setup.rules().armySize();
        Faults faults = new Faults();
        faults.unless(
                elements <= ForceLimits.MOST_ELEMENTS,
                "/rules",
                String.format(
                        Locale.ROOT,
                        "A year's muster may have %,d elements at most, and these cities would raise %,d.",
                        ForceLimits.MOST_ELEMENTS,
                        elements));
        faults.refuseIfAny("faulty-setup");
        return founding;
    }

    private static ObjectNode base(Clerk<?> clerk, JsonNode named) {
        List<String> ids = BUNDLED.entrySet().stream()
                .filter(held -> held.getValue().clerk() == clerk)
                .map(Map.Entry::getKey)
                .toList();
        Faults faults = new Faults();
        faults.unless(
                ids.contains(Words.fold(named.asText())),
                "/scenario",
                "No bundled " + clerk.kind().name() + " has that id. They are " + Words.list(ids) + ".");
        faults.refuseIfAny(
                named.isTextual() ? Refusal.Ground.AGAINST_THE_RULES : Refusal.Ground.MALFORMED, "no-such-scenario");
        return scenario(named.asText()).orElseThrow();
    }
}
