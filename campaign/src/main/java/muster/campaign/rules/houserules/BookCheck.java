package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.result.Staging;
import muster.campaign.rules.houserules.formulas.TypeCheck;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignSystem;
import muster.campaign.state.CampaignSystems;
import muster.campaign.state.Holder;
import muster.campaign.state.hooks.Economy;
import muster.campaign.state.hooks.FigureRule;
import muster.campaign.state.hooks.InForce;
import muster.game.Cancellation;
import muster.game.DiceSum;
import muster.game.Faults;
import muster.game.Refusal;
import muster.game.form.Document;
import muster.game.form.Frozen;
import muster.game.form.Scalar;
import muster.game.form.Tagged;
import muster.game.form.Words;
import muster.wire.Json;
import muster.wire.Wire;
import org.jspecify.annotations.Nullable;

/** Finds all that is wrong with a club's rules, before they are saved. */
public final class BookCheck {

    static final int MOST_CHECKS = 5_000;
    static final int MOST_CHOICES = 4;

    private static final Pattern NAME = Pattern.compile("[a-zA-Z][a-zA-Z0-9_]{0,39}");

    /** CEL's own words, and the names that every formula has. */
    private static final Set<String> RESERVED = Set.of(
            "as break const continue else false for function if import in let loop package namespace null return true var void while int uint double bool string bytes list map type dyn null_type campaign countries places armies"
                    .split(" "));

    /** All that a check depends on. Every change to a running campaign checks its rules again. */
    private record Case(
            RuleBook book,
            Map<String, SortedMap<String, String>> things,
            List<CampaignSystem<?, ?>> systems,
            int rules) {}

    private record Findings(List<Refusal.Fault> faults, Set<TypeCheck.Field> read) {}

    private static final Cache<Case, Findings> KNOWN =
            CacheBuilder.newBuilder().maximumSize(16).build();

    private final RuleBook book;
    private final List<CampaignSystem<?, ?>> systems;
    private final int rules;
    private final Supplier<TypeCheck> types;
    private final Faults faults = new Faults();

    /** The tables and actions that have been checked, each with the names and the moment that it was reached with. */
    private final Set<List<Object>> reached = new HashSet<>();

    private int checks;

    /** Whether it has met one, and so has loaded the library. */
    private boolean formulas;

    private BookCheck(Case of) {
        this.book = of.book();
        this.systems = of.systems();
        this.rules = of.rules();
        this.types = Suppliers.memoize(() -> new TypeCheck(of.things(), Functions.ALL));
    }

    static void run(Campaign campaign, Faults into) {
        findings(campaign).faults().forEach(fault -> into.add(fault.pointer(), fault.detail()));
    }

    static Set<TypeCheck.Field> fieldsRead(Campaign campaign) {
        return findings(campaign).read();
    }

    private static Findings findings(Campaign campaign) {
        Map<String, SortedMap<String, String>> things =
                new TreeMap<>(Frozen.index(Sort.THINGS, Sort::word, sort -> Thing.fields(campaign, sort)));
        things.put(
                Thing.REPORTS, Frozen.index(RuleBook.of(campaign).reports(), Staging.ReportField::id, report -> "int"));
        return KNOWN.asMap()
                .computeIfAbsent(
                        new Case(RuleBook.of(campaign), things, InForce.systems(campaign), campaign.version()),
                        key -> new BookCheck(key).all());
    }

    private static <T> void each(List<T> items, String pointer, BiConsumer<T, String> check) {
        IntStream.range(0, items.size()).forEach(i -> check.accept(items.get(i), pointer + "/" + i));
    }

    private Findings all() {
        Set<String> ids = new HashSet<>();
        BiConsumer<String, String> unique =
                (id, at) -> faults.unless(ids.add(id), at + "/id", "The " + id + " is there twice.");
        each(book.counters(), "/counters", (counter, at) -> {
            unique.accept("counter '" + counter.id() + "'", at);
            counter(counter, faults.under(at));
        });
        each(book.reports(), "/reports", (report, at) -> {
            unique.accept("report '" + report.id() + "'", at);
            field(report.id(), Sort.SIDE, faults.under(at));
        });
        each(
                book.declared(),
                "/traits",
                (trait, at) -> unique.accept(Words.of(trait.on()) + "'s trait '" + trait.id() + "'", at));
        each(book.tables(), "/tables", (table, at) -> {
            unique.accept("table '" + table.id() + "'", at);
            rows(table, faults.under(at));
        });
        each(book.rules(), "/rules", (rule, at) -> {
            unique.accept("rule or action '" + rule.id() + "'", at);
            rule(rule, at);
        });
        Set<String> asked = book.asked();
        each(book.actions(), "/actions", (action, at) -> {
            unique.accept("rule or action '" + action.id() + "'", at);
            terms(action, faults.under(at));
            if (!asked.contains(action.id())) {
                action(action, action.by() == RuleBook.Actor.UMPIRE ? Frozen.noMap() : Sort.COUNTRY.brings());
            }
        });
        unreached();
        formulas();
        faults.unless(
                checks <= MOST_CHECKS,
                "",
                "These rules have more than 5,000 formulas and effects, counting a table once for each set of names that it is rolled with.");
        return new Findings(
                faults.all().stream().distinct().toList(),
                formulas ? types.get().fieldsRead() : Set.of());
    }

    /** What nothing uses yet may have any names. */
    private void unreached() {
        SortedMap<String, Sort> any = new TreeMap<>(HouseMoment.STEP.names());
        Stream.of(Sort.UNIT.brings(), Sort.SIDE.brings(), HouseMoment.CITY_TAKEN.names())
                .forEach(names -> any.putAll(names));
        book.tables().stream()
                .filter(table ->
                        reached.stream().noneMatch(visit -> visit.get(0).equals(table)))
                .forEach(table -> table(table, any, List.of(HouseMoment.values())));
        book.actions().stream()
                .filter(action ->
                        reached.stream().noneMatch(visit -> visit.get(0).equals(action)))
                .forEach(action -> action(action, any));
    }

    private static void field(String id, Sort of, Faults faults) {
        faults.unless(
                NAME.matcher(id).matches() && !RESERVED.contains(id),
                "/id",
                "'" + id + "' can't be a name in formulas. Use letters and digits, such as 'warChest'.");
        faults.unless(
                !Parts.of(of).containsKey(id)
                        && !Set.of("pool", "prestige", Thing.REPORTS).contains(id),
                "/id",
                "The " + of.word() + " has a '" + id + "' already.");
    }

    private static void counter(RuleBook.HouseCounter counter, Faults faults) {
        field(counter.id(), Sort.of(counter.on()), faults);
        faults.unless(
                counter.split() == null || counter.on() == Holder.CounterOn.ARMY,
                "/split",
                "Only armies split, and this counter is on the " + Words.of(counter.on()) + ".");
        faults.unless(
                requireNonNullElse(counter.min(), counter.start()) <= counter.start()
                        && counter.start() <= requireNonNullElse(counter.max(), counter.start()),
                "/start",
                "It starts at " + counter.start() + ", which isn't between its least and its most.");
    }

    private static void secrecy(@Nullable Scalar secret, Faults faults) {
        faults.unless(
                secret == null || List.of(true, false, "umpire").contains(secret.value()),
                "/secret",
                "'secret' is true, false or \"umpire\".");
    }

    private void dice(String typed, Faults into) {
        into.trying("/dice", () -> DiceSum.parse(typed, change -> change.holdsIn(rules)));
    }

    private void rows(RuleBook.HouseTable table, Faults faults) {
        secrecy(table.secret(), faults);
        String dice = table.dice();
        faults.unless(
                table.deck() == (dice == null),
                "/dice",
                table.deck() ? "A deck has no dice." : "A table needs its dice, such as 2d6.");
        Stream.ofNullable(dice).forEach(sum -> dice(sum, faults));
        int above = Integer.MIN_VALUE;
        for (int i = 0; i < table.rows().size(); i++) {
            Integer upTo = table.rows().get(i).upTo();
            String at = "/rows/" + i + "/upTo";
            if (table.deck() || upTo == null) {
                faults.unless(
                        table.deck() ? upTo == null : i == table.rows().size() - 1,
                        at,
                        table.deck() ? "A card has no 'upTo'." : "Every row but the last needs its 'upTo'.");
            } else {
                faults.unless(upTo > above, at, "The rows must rise, and " + upTo + " comes after " + above + ".");
                above = upTo;
            }
        }
    }

    private void rule(RuleBook.HouseRule rule, String at) {
        secrecy(rule.secret(), faults.under(at));
        SortedMap<String, Sort> names = new TreeMap<>(rule.when().names());
        if (rule.each() != null) {
            boolean battle = names.containsKey("battle");
            faults.unless(
                    battle || rule.each() != RuleBook.Each.SIDE,
                    at + "/each",
                    "Only a battle has sides, so this needs 'battle-opened' or 'battle-ended'.");
            names.putAll(Sort.of(rule.each()).brings());
            names.putAll(battle && rule.each() != RuleBook.Each.PLACE ? Map.of("side", Sort.SIDE) : Map.of());
        }
        Site site = new Site(at, names, List.of(rule.when()), null);
        site.formula("/if", rule.condition(), "bool");
        site.effects("/do", rule.effects());
    }

    private static void terms(RuleBook.HouseDeed action, Faults faults) {
        secrecy(action.secret(), faults);
        faults.unless(
                !action.bots()
                        || Stream.concat(Stream.ofNullable(action.perRound()), Stream.ofNullable(action.perYear()))
                                .anyMatch(most -> most <= 10),
                "/bots",
                "An action that bots take needs 'perRound' or 'perYear', of 10 at most.");
        faults.unless(
                action.choose().size() <= MOST_CHOICES,
                "/choose",
                "An action has " + MOST_CHOICES + " choices at most.");
        action.choose().forEach((name, choice) -> {
            String at = Json.step("/choose", name);
            faults.unless(
                    !name.equals("country") || action.by() == RuleBook.Actor.UMPIRE,
                    at,
                    "'country' is the one that acts. Call this choice something else, such as 'target'.");
            faults.unless(
                    choice.least() <= choice.most() && choice.most() - choice.least() <= 1_000,
                    at + "/max",
                    "A number's choices run upward, over 1,000 at most.");
        });
    }

    /** Its names are made as {@link Options} makes them. */
    private void action(RuleBook.HouseDeed action, SortedMap<String, Sort> given) {
        if (!reached.add(List.of(action, given))) {
            return;
        }
        Site site = new Site("/actions/" + book.actions().indexOf(action), given, List.of(), null);
        NavigableMap<String, Sort> all = new TreeMap<>();
        action.choose().forEach((name, choice) -> {
            Sort sort = Sort.of(choice.kind());
            String at = Json.step("/choose", name);
            site.naming(at, name, sort);
            SortedMap<String, Sort> own = new TreeMap<>(sort.called(name));
            own.forEach(all::putIfAbsent);
            own.putAll(given);
            site.with(Frozen.with(own, name, sort)).formula(at + "/if", choice.condition(), "bool");
        });
        all.putAll(given);
        action.choose().forEach((name, choice) -> all.put(name, Sort.of(choice.kind())));
        site.with(all).formula("/if", action.condition(), "bool");
        site.with(all).effects("/do", action.effects());
    }

    private void table(RuleBook.HouseTable table, SortedMap<String, Sort> given, List<HouseMoment> moments) {
        SortedMap<String, Sort> names = Frozen.with(given, "roll", Sort.NUMBER);
        if (reached.add(List.of(table, names, moments))) {
            each(table.rows(), "/tables/" + book.tables().indexOf(table) + "/rows", (row, at) -> {
                Site site = new Site(at, names, moments, null);
                site.text("/text", row.text());
                site.effects("/do", row.effects());
            });
        }
    }

    private void formulas() {
        SortedMap<String, SortedMap<String, Sort>> offered = FigureFormulas.offered(systems);
        book.formulas().forEach((figure, formula) -> {
            String at = Json.step("/formulas", figure);
            SortedMap<String, Sort> names = offered.get(figure);
            if (names != null) {
                new Site(at, names, List.of(), null)
                        .formula("", formula, requireNonNull(names.get("value")).type());
            } else {
                faults.add(
                        at,
                        CampaignSystems.REGISTRY.all().stream()
                                .filter(system -> system instanceof FigureRule rule
                                        && rule.figures().stream()
                                                .anyMatch(own -> own.name().equals(figure)))
                                .findFirst()
                                .map(system -> "In house-rules, '" + figure + "' needs " + system.id() + ".")
                                .orElse("There is no figure '" + figure + "'." + Wire.hint(figure, offered.keySet())));
            }
        });
    }

    /** A place in the rules, with the names that its formulas have. */
    public final class Site {

        private final String pointer;
        private final SortedMap<String, Sort> names;
        private final List<HouseMoment> moments;
        private final @Nullable Document written;

        private Site(
                String pointer, SortedMap<String, Sort> names, List<HouseMoment> moments, @Nullable Document written) {
            this.pointer = pointer;
            this.names = names;
            this.moments = moments;
            this.written = written;
        }

        SortedMap<String, Sort> names() {
            return names;
        }

        Faults faults() {
            return faults.under(pointer);
        }

        void dice(String typed) {
            BookCheck.this.dice(typed, faults());
        }

        Site with(SortedMap<String, Sort> others) {
            return new Site(pointer, others, moments, written);
        }

        /** Whether that field of this effect holds no formula. */
        boolean literal(String field) {
            return !Binder.holdsFormulas(
                    String.valueOf(requireNonNull(written).fields().get(field)));
        }

        /** The names, with a new one. A thing's usual name can stand only for such a thing. */
        SortedMap<String, Sort> naming(String at, String name, Sort sort) {
            boolean sound = NAME.matcher(name).matches()
                    && !RESERVED.contains(name)
                    && Sort.THINGS.stream()
                            .noneMatch(other -> other != sort && other.word().equals(name));
            faults().unless(
                            sound,
                            at,
                            "'" + name + "' can't be the name of this. Use letters and digits, such as 'target'.");
            SortedMap<String, Sort> all = new TreeMap<>(names);
            all.putAll(sound ? sort.called(name) : Map.of());
            return all;
        }

        void formula(String at, @Nullable String text, String expected) {
            if (text != null && ++checks <= MOST_CHECKS) {
                Cancellation.check();
                formulas = true;
                Map<String, String> all = new HashMap<>(Map.of("campaign", Sort.CAMPAIGN.type()));
                Reckoner.LISTS.forEach((name, sort) -> all.put(name, "list<" + sort.type() + ">"));
                names.forEach((name, sort) -> all.put(name, sort.type()));
                all.keySet().removeIf(name -> !NAME.matcher(name).matches());
                faults().trying(at, () -> types.get().check(text, all, expected));
            }
        }

        void text(String at, String text) {
            Reckoner.BRACES.matcher(text).results().forEach(part -> formula(at, part.group(1), TypeCheck.ANY));
            faults().unless(!Reckoner.BRACES.matcher(text).replaceAll("").contains("{"), at, "A '{' has no '}'.");
        }

        void effects(String at, List<Document> effects) {
            SortedMap<String, Sort> next = names;
            for (int i = 0; i < effects.size() && ++checks <= MOST_CHECKS; i++) {
                next = new Site(pointer + at + "/" + i, next, moments, effects.get(i)).effect(effects.get(i));
            }
        }

        /** Each formula is checked, and a value of its type stands in for it while the effect's own shape is. */
        private SortedMap<String, Sort> effect(Document effect) {
            try {
                JsonNode schema = Binder.schema(Binder.kindOf(effect));
                Tagged bound = Binder.bind(effect, (text, at) -> standIn(text, at, schema));
                CampaignSystems.REGISTRY.requireInUse(systems::contains, bound, "campaign");
                if (bound instanceof Counters.SetHouseCounter set) {
                    counter(set.counter(), "");
                }
                return bound instanceof Effect own ? own.check(this) : names;
            } catch (Refusal faulty) {
                faulty.faults().forEach(fault -> faults().add(fault.pointer(), fault.detail()));
                faults().unless(!faulty.faults().isEmpty(), "/type", faulty.detail());
                return names;
            }
        }

        private JsonNode standIn(String text, String at, JsonNode effect) {
            JsonNode schema = effect;
            for (String step : at.substring(1).split("/", -1)) {
                schema = schema.has("items")
                        ? schema.get("items")
                        : schema.has("properties")
                                ? schema.get("properties").path(step)
                                : schema.path("additionalProperties");
            }
            String type = schema.path("type").asText();
            if (text.startsWith("=")) {
                formula(
                        at,
                        text.substring(1),
                        Map.of(
                                        "integer",
                                        "int",
                                        "number",
                                        "double",
                                        "boolean",
                                        "bool",
                                        "string",
                                        "string",
                                        "array",
                                        "list<string>")
                                .getOrDefault(type, TypeCheck.ANY));
            } else {
                text(at, text);
            }
            return Binder.json(
                    switch (text.startsWith("=") ? type : "string") {
                        case "integer", "number" -> schema.path("minimum").asInt(1);
                        case "boolean" -> true;
                        case "array" ->
                            Collections.nCopies(schema.path("minItems").asInt(1), "x");
                        default -> schema.at("/enum/0").asText("x");
                    });
        }

        void counter(String id, @Nullable String to) {
            Optional<RuleBook.HouseCounter> kept = book.counter(id);
            List<String> known = Frozen.concat(
                    book.counters().stream().map(RuleBook.HouseCounter::id).toList(), List.of("pool", "prestige"));
            faults().unless(known.contains(id), "/counter", "There is no counter '" + id + "'." + Wire.hint(id, known));
            faults().unless(
                            !id.equals("pool")
                                    || systems.stream()
                                            .noneMatch(system ->
                                                    system instanceof Economy economy && economy.keepsArmies()),
                            "/counter",
                            "In house-rules, 'pool' needs yearly-muster, and standing-armies has none.");
            Sort sort = kept.map(counter -> Sort.of(counter.on())).orElse(Sort.COUNTRY);
            faults().unless(
                            !known.contains(id)
                                    || to != null
                                    || sort == Sort.CAMPAIGN
                                    || names.get(sort.word()) == sort,
                            "/to",
                            "There is no " + sort.word() + " at this point, so say whose '" + id + "' it is.");
        }

        void table(String id) {
            book.table(id)
                    .ifPresentOrElse(
                            table -> BookCheck.this.table(table, names, moments),
                            () -> faults().add(
                                            "/table",
                                            "There is no table '" + id + "'."
                                                    + Wire.hint(
                                                            id,
                                                            book.tables().stream()
                                                                    .map(RuleBook.HouseTable::id)
                                                                    .toList())));
        }

        void ask(String id) {
            book.action(id)
                    .filter(action -> action.by() == RuleBook.Actor.PLAYER)
                    .ifPresentOrElse(
                            action -> action(action, Frozen.with(names, "country", Sort.COUNTRY)),
                            () -> faults().add(
                                            "/action",
                                            "There is no player's action '" + id + "'."
                                                    + Wire.hint(
                                                            id,
                                                            book.actions().stream()
                                                                    .map(RuleBook.HouseDeed::id)
                                                                    .toList())));
        }

        void onlyAt(HouseMoment... allowed) {
            faults().unless(
                            !Collections.disjoint(moments, List.of(allowed)),
                            "/type",
                            "This effect works only at "
                                    + Arrays.stream(allowed)
                                            .map(moment -> "'" + Words.of(moment) + "'")
                                            .collect(Collectors.joining(" or "))
                                    + ".");
        }
    }
}
