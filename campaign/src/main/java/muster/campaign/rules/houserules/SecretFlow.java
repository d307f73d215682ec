package muster.campaign.rules.houserules;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.campaign.round.corrections.BookChanges;
import muster.campaign.rules.houserules.formulas.Mentions;
import muster.campaign.state.Campaign;
import muster.campaign.state.queries.Figures;
import muster.game.form.Document;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/**
 * The counters and decks that a secret could change, found from the rules alone. They are treated as hidden whether or
 * not one has yet, since a seat that saw them become hidden would know that something had happened. It errs towards
 * hiding. {@link Knowers} does the same sums for one effect as it runs.
 */
final class SecretFlow {

    private static final LoadingCache<RuleBook, Map<Boolean, SecretFlow>> BY_FOG =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(() -> new ConcurrentHashMap<>()));

    private static final Set<HouseMoment> FOGGED = EnumSet.of(
            HouseMoment.STEP,
            HouseMoment.VOYAGE,
            HouseMoment.BATTLE_OPENED,
            HouseMoment.BATTLE_ENDED,
            HouseMoment.CITY_SACKED);

    /** The names, functions and fields through which a formula reaches what fog hides. */
    private static final Set<String> FOGGED_NAMES = Set.of("army", "unit", "armies");

    private static final Set<String> FOGGED_FUNCTIONS = Set.of("army", "unit", "supplied");
    private static final Set<String> FOGGED_FIELDS = Sets.union(Knowers.BOOKS, Set.of("sacked", "roster"));

    /** What could be hidden at some point of the rules: that it is reached at all, its rolls, and its names. */
    private record Context(boolean reached, boolean rolls, Set<String> names) {

        static final Context OPEN = new Context(false, false, Set.of());

        Context or(Context other) {
            return new Context(
                    reached || other.reached,
                    rolls || other.rolls,
                    Sets.union(names, other.names).immutableCopy());
        }

        Context naming(String name, boolean hidden) {
            return hidden ? or(new Context(false, false, Set.of(name))) : this;
        }

        Context reachedInSecret(boolean hidden) {
            return new Context(hidden, rolls, names);
        }
    }

    private final boolean fog;
    private final @Nullable String score;
    private final Set<String> counters = new HashSet<>();
    private final Set<String> decks = new HashSet<>();

    /** Each table, and each action that is put as a question, with all the ways in which it is reached. */
    private final Map<String, Context> tables = new HashMap<>();

    private final Map<String, Context> questions = new HashMap<>();

    /** The amounts for which some {@code add} could pay out of a hidden counter. */
    private final Set<String> payments = new HashSet<>();

    /** It doesn't keep the book, which is its weak key. */
    private SecretFlow(RuleBook book, boolean fog) {
        this.fog = fog;
        this.score = book.formulas().get(Figures.SCORE.name());
        book.counters().stream().filter(RuleBook.HouseCounter::secret).forEach(counter -> counters.add(counter.id()));
        Map<String, Mentions> mentions = new HashMap<>();
        for (List<Object> before = List.of(); !before.equals(findings()); ) {
            before = findings();
            new Pass(book, mentions).all();
        }
    }

    static SecretFlow of(Campaign campaign) {
        RuleBook book = RuleBook.of(campaign);
        return BY_FOG.getUnchecked(book).computeIfAbsent(campaign.charter().fog(), fog -> new SecretFlow(book, fog));
    }

    private List<Object> findings() {
        return List.of(counters.size(), payments.size(), Map.copyOf(tables), Map.copyOf(questions));
    }

    boolean hidesCounter(String id) {
        return counters.contains(id);
    }

    boolean hidesDeck(String id) {
        return decks.contains(id);
    }

    /** Whether a formula could read a secret, other than the counter that is excepted. */
    boolean hides(Mentions formula, String except) {
        return readsSecret(formula, except)
                || (formula.fields().contains("score")
                        && (counters.contains("prestige")
                                || (score != null && readsSecret(Reckoner.mentions(score), ""))));
    }

    private boolean readsSecret(Mentions formula, String except) {
        return formula.fields().stream().anyMatch(field -> counters.contains(field) && !field.equals(except))
                || (fog
                        && !(Collections.disjoint(formula.names(), FOGGED_NAMES)
                                && Collections.disjoint(formula.functions(), FOGGED_FUNCTIONS)
                                && Collections.disjoint(formula.fields(), FOGGED_FIELDS)));
    }

    /** The formulas in an effect's own fields, without those of the effects within it. */
    static Stream<String> formulas(Document effect) {
        return effect.fields().entrySet().stream()
                .filter(field -> !field.getKey().equals("do") && !field.getKey().equals("else"))
                .flatMap(field -> field.getKey().equals("if")
                        ? Stream.ofNullable((String) field.getValue()).filter(text -> !text.isEmpty())
                        : Binder.AS_WRITTEN.contains(field.getKey()) ? Stream.empty() : formulasIn(field.getValue()));
    }

    private static Stream<String> formulasIn(@Nullable Object value) {
        if (value instanceof String text) {
            return text.startsWith("=")
                    ? Stream.of(text.substring(1))
                    : Reckoner.BRACES.matcher(text).results().map(part -> part.group(1));
        }
        Collection<?> parts =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return parts.stream().flatMap(SecretFlow::formulasIn);
    }

    /** One reading of the whole book, which adds to what is known to be hidden. */
    private final class Pass {
        private final RuleBook book;
        private final Map<String, Mentions> mentions;

        Pass(RuleBook book, Map<String, Mentions> mentions) {
            this.book = book;
            this.mentions = mentions;
        }

        void all() {
            // What a year's end does is open as soon as it is done.
            Frozen.without(book.rules(), rule -> rule.when() == HouseMoment.YEAR_END)
                    .forEach(this::rule);
            Set<String> asked = book.asked();
            for (RuleBook.HouseDeed action : book.actions()) {
                Context context = asked.contains(action.id()) ? questions.get(action.id()) : Context.OPEN;
                if (context != null) {
                    action(action, context);
                }
            }
            for (RuleBook.HouseTable table : book.tables()) {
                Context context = tables.get(table.id());
                if (context != null) {
                    table(table, context);
                }
            }
        }

        private void rule(RuleBook.HouseRule rule) {
            boolean fogged = fog
                    && (FOGGED.contains(rule.when())
                            || rule.each() == RuleBook.Each.ARMY
                            || rule.each() == RuleBook.Each.UNIT);
            effects(
                    rule.effects(),
                    new Context(
                            fogged || anyHidden(Stream.ofNullable(rule.condition()), Context.OPEN),
                            fogged || RuleBook.hides(rule.secret()),
                            Set.of()));
        }

        private void action(RuleBook.HouseDeed action, Context asked) {
            Set<String> forces = action.choose().entrySet().stream()
                    .filter(choice -> fog
                            && (choice.getValue().kind() == RuleBook.ChoiceKind.ARMY
                                    || choice.getValue().kind() == RuleBook.ChoiceKind.UNIT))
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
            boolean hidden = asked.reached() || RuleBook.hides(action.secret()) || !forces.isEmpty();
            effects(action.effects(), new Context(hidden, hidden, forces));
        }

        private void table(RuleBook.HouseTable table, Context rolled) {
            boolean hidden = rolled.reached() || rolled.rolls() || RuleBook.hides(table.secret());
            if (hidden) {
                decks.add(table.id());
            }
            Context inRows = rolled.reachedInSecret(hidden).naming("roll", hidden);
            table.rows().forEach(row -> effects(row.effects(), inRows));
        }

        private boolean anyHidden(Stream<String> formulas, Context context) {
            return formulas.map(formula -> mentions.computeIfAbsent(formula, Reckoner::mentions))
                    .anyMatch(formula -> hides(formula, "") || !Collections.disjoint(formula.names(), context.names()));
        }

        private void effects(List<Document> effects, Context outer) {
            boolean announced = Run.announces(effects);
            Context context = announced ? outer.reachedInSecret(false) : outer;
            for (Document effect : effects) {
                context = effect(effect, context, announced);
            }
        }

        /** Gives the context of the effects after it. */
        private Context effect(Document effect, Context context, boolean announced) {
            Class<?> kind = Binder.kindOf(effect);
            boolean open = announced && !effect.fields().containsKey("if");
            boolean hidden = context.reached() || (!open && anyHidden(formulas(effect), context));
            Context inner = context.reachedInSecret(hidden);
            if (kind == Effects.Roll.class) {
                return context.naming(text(effect, "as"), hidden || context.rolls());
            } else if (kind == Effects.RollTable.class) {
                tables.merge(text(effect, "table"), inner, Context::or);
            } else if (kind == Effects.Ask.class) {
                questions.merge(
                        text(effect, "action"),
                        Context.OPEN.reachedInSecret(
                                hidden || context.rolls() || !context.names().isEmpty()),
                        Context::or);
            } else if (kind == Effects.If.class) {
                effects(within(effect, "do"), inner);
                effects(within(effect, "else"), inner);
            } else if (kind == Effects.Each.class) {
                boolean fogged = fog && FOGGED_NAMES.contains(Words.fold(text(effect, "each")));
                effects(
                        within(effect, "do"),
                        fogged ? inner.or(new Context(true, true, Set.of(text(effect, "as")))) : inner);
            } else if (kind == BookChanges.SetPrestige.class && hidden) {
                counters.add("prestige");
            } else if (effect.fields().containsKey("counter")) {
                count(effect, hidden);
            }
            return context;
        }

        private void count(Document effect, boolean hidden) {
            Transfers.Terms terms = Transfers.Terms.of(effect);
            if (hidden || payments.contains(terms.amount())) {
                counters.add(terms.counter());
            }
            String paysFor = terms.paysFor();
            if (paysFor != null
                    && (counters.contains(terms.counter()) || (fog && Knowers.BOOKS.contains(terms.counter())))) {
                payments.add(paysFor);
            }
        }

        private static String text(Document effect, String field) {
            return String.valueOf(effect.fields().get(field));
        }

        @SuppressWarnings("unchecked") // The rules were checked when they were saved.
        private static List<Document> within(Document effect, String field) {
            return effect.fields().get(field) instanceof List<?> effects
                    ? effects.stream()
                            .map(inner -> new Document(new TreeMap<>((Map<String, Object>) inner)))
                            .toList()
                    : List.of();
        }
    }
}
