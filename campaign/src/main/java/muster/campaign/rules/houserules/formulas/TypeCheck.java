package muster.campaign.rules.houserules.formulas;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelIssue;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.ListType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.cel.compiler.CelCompiler;
import dev.cel.compiler.CelCompilerBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import muster.campaign.rules.houserules.formulas.Type.Primitive;
import muster.game.Refusal;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.wire.Wire;

/** Checks formulas against one campaign's names, and words their faults for an umpire. */
@SuppressWarnings("Immutable") // CEL asks for it so that compilers can be shared, and these stay in one thread.
public final class TypeCheck {

    private static final Map<Type, CelType> PLAIN = Map.of(
            Primitive.INT,
            SimpleType.INT,
            Primitive.DOUBLE,
            SimpleType.DOUBLE,
            Primitive.BOOL,
            SimpleType.BOOL,
            Primitive.STRING,
            SimpleType.STRING);

    /** The others of CEL's functions deal in types that formulas don't have, or have no bound on their work. */
    private static final List<String> STANDARD =
            List.of("size", "contains", "startsWith", "endsWith", "int", "double", "string");

    private static final List<String> MACROS = List.of("all", "exists", "exists_one", "map", "filter");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'");

    /** Types and names share one space in CEL, so a thing's type is named apart from its variable. */
    private static final String THING = "a_";

    private final Map<Type, SortedMap<String, Type>> things;
    private final List<? extends FormulaFunction<?>> functions;
    private final Map<Map<String, Type>, CelCompiler> compilers = new HashMap<>();

    /** A field that every thing pretends to have, and the things that were asked for it and don't. */
    private final Map<String, List<Type>> missing = new HashMap<>();

    /** A field of a kind of thing. */
    public record Field(Type thing, String name) {}

    private final Set<Field> read = new HashSet<>();

    /** @param things each thing's fields, with their types */
    public TypeCheck(Map<Type, SortedMap<String, Type>> things, List<? extends FormulaFunction<?>> functions) {
        this.things = things;
        this.functions = functions;
    }

    /** By the formulas that it has checked. */
    public Set<Field> fieldsRead() {
        return Set.copyOf(read);
    }

    private CelType type(Type type) {
        if (type instanceof Type.ListOf list) {
            return ListType.create(type(list.item()));
        }
        SortedMap<String, Type> fields = things.get(type);
        return fields == null
                ? PLAIN.getOrDefault(type, SimpleType.DYN)
                : StructType.create(
                        THING + type.word(),
                        ImmutableSet.<String>builder()
                                .addAll(fields.keySet())
                                .addAll(missing.keySet())
                                .build(),
                        field -> {
                            read.add(new Field(type, field));
                            if (!fields.containsKey(field)) {
                                missing.merge(field, List.of(type), Frozen::concat);
                            }
                            return Optional.of(type(fields.getOrDefault(field, Type.ANY)));
                        });
    }

    private CelCompiler compiler(Map<String, Type> names) {
        CelCompilerBuilder compiler = Formulas.compiler().setTypeProvider(new CelTypeProvider() {
            @Override
            public ImmutableCollection<CelType> types() {
                return things.keySet().stream().map(TypeCheck.this::type).collect(ImmutableList.toImmutableList());
            }

            @Override
            public Optional<CelType> findType(String name) {
                return things.keySet().stream()
                        .filter(thing -> name.equals(THING + thing.word()))
                        .findFirst()
                        .map(TypeCheck.this::type);
            }
        });
        names.forEach((name, type) -> compiler.addVar(name, type(type)));
        functions.forEach(function -> compiler.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                function.name(),
                CelOverloadDecl.newGlobalOverload(
                        function.name() + Lists.transform(function.takes(), Type::word),
                        type(function.gives()),
                        function.takes().stream().map(this::type).toList()))));
        return compiler.build();
    }

    /** Refuses a formula that is faulty, or doesn't give the {@code expected} type. */
    public void check(String text, Map<String, Type> names, Type expected) {
        RuleFault.unless(
                !text.isBlank() && text.length() <= Formulas.LONGEST, "A formula has from 1 to 1,000 characters.");
        try {
            CelAbstractSyntaxTree tree = compilers
                    .computeIfAbsent(names, this::compiler)
                    .compile(text)
                    .getAst();
            CelNavigableAst.fromAst(tree)
                    .getRoot()
                    .allNodes()
                    .map(CelNavigableExpr::expr)
                    .forEach(part -> requireBounded(text, tree, part));
            String gives = CelTypes.format(tree.getResultType());
            boolean fits = expected.equals(Type.ANY)
                    || gives.equals(CelTypes.format(type(expected)))
                    || (expected == Primitive.DOUBLE && tree.getResultType().equals(SimpleType.INT));
            RuleFault.unless(
                    fits,
                    "'" + text + "' gives " + spoken(gives) + ", and must give "
                            + spoken(CelTypes.format(type(expected))) + "."
                            + (gives.startsWith(THING) && expected == Primitive.STRING
                                    ? " Add '.id' or '.name'."
                                    : ""));
        } catch (CelValidationException e) {
            CelIssue first = e.getErrors().get(0);
            throw fault(
                    text,
                    first.getSourceLocation().getLine() == 1
                            ? first.getSourceLocation().getColumn()
                            : -1,
                    explained(first.getMessage(), text, names));
        }
    }

    private static Refusal fault(String text, int column, String reason) {
        return RuleFault.of(
                reason + " See " + (column < 0 ? "" : "character " + (column + 1) + " of ") + "'" + text + "'.");
    }

    /** A list of lists could double at each step and still count as short. */
    private void requireBounded(String text, CelAbstractSyntaxTree tree, CelExpr part) {
        int column = tree.getSource().getPositionsMap().getOrDefault(part.id(), -1);
        CelType type = tree.getType(part.id()).orElse(SimpleType.DYN);
        CelType item = type instanceof ListType list ? list.elemType() : type;
        boolean empty = part.getKind() == CelExpr.ExprKind.Kind.LIST
                && part.list().elements().isEmpty();
        if (!(PLAIN.containsValue(item) || item.kind() == CelKind.STRUCT || empty)
                || part.getKind() == CelExpr.ExprKind.Kind.STRUCT) {
            throw fault(
                    text,
                    column,
                    "A formula has only numbers, text, true and false, the campaign's things, and plain lists of those.");
        }
        String function =
                part.getKind() == CelExpr.ExprKind.Kind.CALL ? part.call().function() : "";
        if (function.matches("[a-zA-Z]\\w*") && !callable().contains(function)) {
            throw fault(text, column, "There is no function '" + function + "'.");
        }
    }

    private List<String> callable() {
        return Frozen.concat(functions.stream().map(FormulaFunction::name).toList(), Frozen.concat(STANDARD, MACROS));
    }

    private String explained(String message, String text, Map<String, Type> names) {
        List<String> quoted =
                QUOTED.matcher(message).results().map(found -> found.group(1)).toList();
        if (message.startsWith("undeclared reference")) {
            String name = quoted.get(0);
            return things.keySet().stream().anyMatch(thing -> thing.word().equals(name))
                    ? "There is no '" + name + "' at this point. The names here are "
                            + Words.list(List.copyOf(new TreeSet<>(names.keySet()))) + "."
                    : "There is no name '" + name + "'."
                            + Wire.hint(name, Frozen.concat(List.copyOf(new TreeSet<>(names.keySet())), callable()));
        }
        if (message.startsWith("undefined field")) {
            return lacking(quoted.get(0), text, names);
        }
        if (message.startsWith("found no matching overload")) {
            String operands = Words.list(
                    Arrays.stream(quoted.get(1).replaceAll("^\\(|\\)$", "").split(", |\\.\\(", -1))
                            .map(TypeCheck::spoken)
                            .toList());
            return "'" + quoted.get(0).replaceAll("^@|_", "") + "' can't be used with " + operands + "."
                    + (quoted.get(1).contains(THING)
                            ? " You may want its '.id'."
                            : quoted.get(1).contains("double") ? " Keep to whole numbers, such as 'x * 3 / 2'." : "");
        }
        if (message.contains("does not support field selection")) {
            return "This is " + spoken(quoted.get(0))
                    + ", which has no parts. To find a thing by its id, write such as 'country(place.owner)'.";
        }
        return message.startsWith("expected type")
                ? "The items of a list must be of one kind."
                : message.contains("'='") || message.contains("'= '")
                        ? "To compare two values, write '=='."
                        : "The formula can't be read here.";
    }

    /** CEL's message doesn't say which thing lacks the field, so the formula is checked again to see which is asked. */
    private String lacking(String field, String text, Map<String, Type> names) {
        TypeCheck again = new TypeCheck(things, functions);
        again.missing.put(field, List.of());
        var unused = again.compiler(names).compile(text);
        Type thing = Iterables.getFirst(again.missing.getOrDefault(field, List.of()), null);
        return "The " + (thing == null ? "thing" : thing.word()) + " has no '" + field + "'."
                + Wire.hint(
                        field,
                        thing == null
                                ? Set.of()
                                : requireNonNull(things.get(thing)).keySet());
    }

    private static String spoken(String type) {
        return switch (type) {
            case "int" -> "a whole number";
            case "double" -> "a fraction";
            case "bool" -> "true or false";
            case "string" -> "text";
            default ->
                type.startsWith("list") ? "a list" : type.isEmpty() ? "nothing" : "the " + type.replace(THING, "");
        };
    }
}
