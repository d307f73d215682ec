package muster.campaign.rules.houserules.formulas;

import java.util.List;

/** A function that formulas may call, in an environment of type {@code E}. */
public record FormulaFunction<E>(String name, List<Type> takes, Type gives, String meaning, Body<E> body) {
    public interface Body<E> {
        Object apply(E environment, List<Object> arguments, Meter meter);
    }
}
