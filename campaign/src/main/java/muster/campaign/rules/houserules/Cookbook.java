package muster.campaign.rules.houserules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import muster.campaign.rules.houserules.formulas.Signature;
import muster.campaign.state.CampaignSystems;
import muster.game.form.Doc;
import muster.game.form.Document;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.wire.Json;

/** The bundled recipes, and all that an editor of house rules needs to know. */
public final class Cookbook {

    @Doc("House rules to start from. To use several, join their lists.")
    public record Recipe(String id, String name, String summary, List<RecipeNumber> numbers, RuleBook rules) {}

    @Doc("A number that an umpire may want to change, which may stand in several formulas and texts.")
    public record RecipeNumber(
            String name,

            @Doc("By JSON pointer into `rules`: the words around it, with `#` for it and `(s)` for a plural's ending.")
            SortedMap<String, String> at) {}

    @Doc("What house rules can be made of.")
    public record HouseReference(
            List<Recipe> recipes,

            @Doc(
                    "The schema of each effect. A value may also be a formula after `=`, and a text may hold formulas in braces.")
            List<Document> effects,

            @Doc("Each thing's fields with their types, beside its counters and traits.")
            SortedMap<String, SortedMap<String, String>> things,

            @Doc("The names that each thing brings along.") SortedMap<String, SortedMap<String, Sort>> brings,

            @Doc("The names that a rule has at each moment, beside `campaign`, `countries`, `places` and `armies`.")
            SortedMap<String, SortedMap<String, Sort>> moments,

            @Doc("The names that each figure's formula has.")
            SortedMap<String, SortedMap<String, Sort>> figures,

            List<Signature> functions) {}

    private Cookbook() {}

    private static JsonNode recipes() {
        return Json.resource(Cookbook.class, "recipes.json").get("recipes");
    }

    /** These recipes as one set of house rules, or all of them if none is named. */
    public static ObjectNode together(String... ids) {
        ObjectNode book = Json.object();
        recipes()
                .valueStream()
                .filter(recipe -> ids.length == 0
                        || List.of(ids).contains(recipe.get("id").asText()))
                .flatMap(recipe -> recipe.get("rules").propertyStream())
                .forEach(part -> {
                    if (part.getValue() instanceof ArrayNode list) {
                        book.withArrayProperty(part.getKey()).addAll(list);
                    } else {
                        book.withObjectProperty(part.getKey()).setAll((ObjectNode) part.getValue());
                    }
                });
        return book;
    }

    /** As {@link HouseReference}, with the recipes as they were written. */
    public static ObjectNode reference() {
        ObjectNode reference = (ObjectNode) Binder.json(new HouseReference(
                List.of(),
                List.of(),
                Frozen.index(
                        Sort.THINGS,
                        Sort::word,
                        sort -> Frozen.index(
                                Parts.of(sort).entrySet(),
                                Map.Entry::getKey,
                                part -> part.getValue().type())),
                Frozen.index(Sort.THINGS, Sort::word, Sort::brings),
                Frozen.index(List.of(HouseMoment.values()), Words::of, HouseMoment::names),
                FigureFormulas.offered(CampaignSystems.REGISTRY.all()),
                Functions.ALL));
        reference
                .putArray("effects")
                .addAll(Binder.KINDS.values().stream().map(Binder::schema).toList());
        return reference.set("recipes", recipes());
    }
}
