package muster.campaign.rules.houserules.formulas;

import java.util.List;
import muster.game.form.Doc;

/** A function that formulas may call. A type is {@code int}, {@code double}, {@code bool}, {@code string}, a thing's name, or {@code list<…>} of one. */
@Doc("A function that formulas may call.")
public record Signature(String name, List<String> takes, String gives, String meaning) {}
