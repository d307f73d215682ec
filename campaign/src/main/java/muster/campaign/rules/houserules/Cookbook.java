package muster.campaign.rules.houserules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import muster.campaign.rules.houserules.book.ActionRule.Actor;
import muster.campaign.rules.houserules.book.HouseMoment;
import muster.campaign.rules.houserules.book.HouseRule;
import muster.campaign.rules.houserules.book.ParsedEffect;
import muster.campaign.rules.houserules.book.RuleBook;
import muster.campaign.rules.houserules.book.Scope;
import muster.campaign.rules.houserules.book.ValueKind;
import muster.campaign.rules.houserules.formulas.FormulaFunction;
import muster.campaign.rules.houserules.formulas.Type;
import muster.campaign.rules.houserules.reading.Fields;
import muster.campaign.rules.houserules.reading.FigureFormulas;
import muster.campaign.rules.houserules.reading.Functions;
import muster.campaign.rules.houserules.run.Effects;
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

    @Doc("A function that formulas may call.")
    public record Signature(String name, List<String> takes, String gives, String meaning) {}

    @Doc("What house rules can be made of.")
    public record HouseReference(
            List<Recipe> recipes,

            @Doc(
                    "The schema of each effect. A value may also be a formula after `=`, and a text may hold formulas in braces.")
            List<Document> effects,

            @Doc("Each thing's fields with their types, beside its counters and traits.")
            SortedMap<String, SortedMap<String, String>> things,

            @Doc("The names that each thing brings along.") SortedMap<String, SortedMap<String, ValueKind>> brings,

            @Doc("The names that a rule has at each moment, beside `campaign`, `countries`, `places` and `armies`.")
            SortedMap<String, SortedMap<String, ValueKind>> moments,

            @Doc("The names that each figure's formula has.")
            SortedMap<String, SortedMap<String, ValueKind>> figures,

            List<Signature> functions,
            HouseScopes scopes) {}

    @Doc("The names that formulas have in the other places.")
    public record HouseScopes(
            @Doc("Those that every formula has.") List<TypedName> everywhere,

            @Doc("A rule's, by its `when` and then by its `each`.")
            SortedMap<String, SortedMap<String, SortedMap<String, ValueKind>>> each,

            @Doc("An action's, beside its choices, by its `by`.")
            SortedMap<String, SortedMap<String, ValueKind>> actions,

            @Doc("What an action that is asked has beside the names of the `ask`.")
            SortedMap<String, ValueKind> asked,

            @Doc("What a table's rows have beside the names of the `roll-table`.")
            SortedMap<String, ValueKind> rows,

            @Doc("By an effect's type: what its `as` names for the effects after it.")
            SortedMap<String, ValueKind> results) {}

    public record TypedName(String name, String type) {}

    private Cookbook() {}

    private static JsonNode recipes() {
        return Json.resource(Cookbook.class, "recipes.json").get("recipes");
    }

    /** Gives each recipe's numbers, with the values of its rules by JSON pointer. */
    static void eachNumber(BiConsumer<RecipeNumber, Map<String, String>> reader) {
        for (JsonNode recipe : recipes()) {
            Map<String, String> rules = ParsedEffect.values(recipe.get("rules"));
            for (JsonNode number : recipe.get("numbers")) {
                SortedMap<String, String> at = Frozen.index(
                        number.get("at").properties(),
                        Map.Entry::getKey,
                        words -> words.getValue().asText());
                reader.accept(new RecipeNumber(number.get("name").asText(), at), rules);
            }
        }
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
        ObjectNode reference = (ObjectNode) ParsedEffect.json(new HouseReference(
                List.of(),
                List.of(),
                Frozen.index(ValueKind.THINGS, Words::of, Cookbook::fields),
                byWord(ValueKind.THINGS, Scope::of),
                byWord(List.of(HouseMoment.values()), HouseMoment::scope),
                Maps.transformValues(FigureFormulas.offered(CampaignSystems.REGISTRY.all()), Scope::names),
                Lists.transform(Functions.ALL, Cookbook::signature),
                scopes()));
        reference.putArray("effects").addAll(ParsedEffect.schemas());
        return reference.set("recipes", recipes());
    }

    private static HouseScopes scopes() {
        List<HouseRule.Each> eaches = List.of(HouseRule.Each.values());
        return new HouseScopes(
                Scope.EVERYWHERE.entrySet().stream()
                        .map(one -> new TypedName(one.getKey(), one.getValue().word()))
                        .toList(),
                Frozen.index(List.of(HouseMoment.values()), Words::of, moment -> byWord(eaches, moment::scope)),
                byWord(List.of(Actor.values()), Actor::scope),
                Scope.WHEN_ASKED.names(),
                Scope.IN_A_ROW.names(),
                Frozen.with(Frozen.noMap(), Words.tag(Effects.Roll.class), Scope.TOTAL));
    }

    private static <E extends Enum<E>> SortedMap<String, SortedMap<String, ValueKind>> byWord(
            List<E> all, Function<E, Scope> scope) {
        return Frozen.index(all, Words::of, one -> scope.apply(one).names());
    }

    private static SortedMap<String, String> fields(ValueKind kind) {
        return new TreeMap<>(
                Maps.transformValues(Fields.of(kind), field -> field.type().word()));
    }

    private static Signature signature(FormulaFunction<?> function) {
        return new Signature(
                function.name(),
                Lists.transform(function.takes(), Type::word),
                function.gives().word(),
                function.meaning());
    }
}
