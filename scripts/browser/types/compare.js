// Compares JSON values with a type, as TypeScript's compiler understands that type.
//
// Letting tsc assign the values to the type would not do: it allows extra fields in `{}` and in
// some unions, and cannot tell that a field is never used.

import assert from "node:assert/strict";

import ts from "typescript";

/** @typedef {{fault: string} | {used: ts.Declaration | ts.Symbol}} Finding */

export class DeclaredType {
  #checker;
  #type;

  /**
   * @param {string} file
   * @param {string} name Of a typedef in that file.
   */
  constructor(file, name) {
    const program = ts.createProgram([file], {
      allowJs: true,
      strict: true,
      target: ts.ScriptTarget.ES2022,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      types: [],
    });
    this.#checker = program.getTypeChecker();
    const source = program.getSourceFile(file);
    const module = source && this.#checker.getSymbolAtLocation(source);
    const symbol = module && this.#checker.tryGetMemberInModuleExports(name, module);
    assert(symbol, `${file} has no type ${name}`);
    this.#type = this.#checker.getDeclaredTypeOfSymbol(symbol);
  }

  /**
   * Every way in which the values and the type disagree, once each.
   * @param {unknown[]} values
   */
  faultsIn(values) {
    if (values.length === 0) return ["nothing was recorded"];
    const findings = values.flatMap((value) => this.#compare(value, this.#type, ""));
    const used = new Set(findings.flatMap((finding) => ("used" in finding ? finding.used : [])));
    return [...new Set([...faultsOf(findings), ...this.#unused(this.#type, "", used, new Set())])];
  }

  /**
   * @param {unknown} value
   * @param {ts.Type} type
   * @param {string} path
   * @returns {Finding[]}
   */
  #compare(value, type, path) {
    // A name that cannot be resolved becomes `any`, which would let everything through.
    if (type.flags & ts.TypeFlags.Any) return [{ fault: `${path} has no known type` }];
    if (type.flags & ts.TypeFlags.Unknown) return [];
    const sameKind = alternatives(type).filter((option) => this.#isSameKind(value, option));
    const sameTags = sameKind.filter((option) => this.#hasTags(value, option));
    const options = sameTags.length > 0 ? sameTags : sameKind;
    const tries = options.map((option) => this.#compareContents(value, option, path));
    const [closest] = tries.sort((a, b) => faultsOf(a).length - faultsOf(b).length);
    if (closest) return closest;
    const expected = this.#checker.typeToString(type, undefined, ts.TypeFormatFlags.InTypeAlias);
    return [{ fault: `${path} should be ${expected}, but is ${describe(value)}` }];
  }

  /**
   * @param {unknown} value
   * @param {ts.Type} type Not a union.
   */
  #isSameKind(value, type) {
    const checker = this.#checker;
    const fits = (/** @type {ts.Type} */ own) => checker.isTypeAssignableTo(own, type);
    if (checker.isArrayType(type)) return Array.isArray(value);
    if (checker.isTupleType(type)) {
      return Array.isArray(value) && value.length === this.#elements(type).length;
    }
    if (hasFields(type)) return value instanceof Object && !Array.isArray(value);
    if (typeof value === "string") return fits(checker.getStringLiteralType(value));
    if (typeof value === "number") return fits(checker.getNumberLiteralType(value));
    if (typeof value === "boolean") {
      return fits(value ? checker.getTrueType() : checker.getFalseType());
    }
    return value === null && fits(checker.getNullType());
  }

  /**
   * A tag is a field with one possible value, such as `ok: true`. It tells alternatives apart.
   * @param {unknown} value
   * @param {ts.Type} type
   */
  #hasTags(value, type) {
    return type.getProperties().every((field) => {
      const tag = this.#checker.getTypeOfSymbol(field);
      return (
        !(tag.flags & ts.TypeFlags.Literal) || this.#isSameKind(Object(value)[field.name], tag)
      );
    });
  }

  /**
   * @param {unknown} value
   * @param {ts.Type} type Of the same kind as the value.
   * @param {string} path
   * @returns {Finding[]}
   */
  #compareContents(value, type, path) {
    if (!(value instanceof Object)) return [];
    if (!Array.isArray(value)) return this.#compareFields(value, type, path);
    const elements = this.#elements(type);
    return value.flatMap((item, index) => {
      const element = elements[index] ?? elements[0];
      assert(element);
      return this.#compare(item, element, `${path}[]`);
    });
  }

  /**
   * @param {object} value
   * @param {ts.Type} type
   * @param {string} path
   * @returns {Finding[]}
   */
  #compareFields(value, type, path) {
    const fields = type.getProperties();
    const missing = fields
      .filter(({ name, flags }) => !(flags & ts.SymbolFlags.Optional || Object.hasOwn(value, name)))
      .map(({ name }) => ({ fault: `${within(path, name)} is missing` }));
    const present = Object.entries(value).flatMap(([name, item]) => {
      const field = fields.find((field) => field.name === name);
      if (field) {
        const inner = this.#compare(item, this.#checker.getTypeOfSymbol(field), within(path, name));
        return [{ used: declarationOf(field) }, ...inner];
      }
      const entry = entryType(type);
      if (entry) return this.#compare(item, entry, within(path, "*"));
      return [{ fault: `${within(path, name)} is not declared` }];
    });
    return [...missing, ...present];
  }

  /**
   * The fields that no value has had, without those inside them.
   * @param {ts.Type} type
   * @param {string} path
   * @param {Set<unknown>} used
   * @param {Set<ts.Type>} visited
   * @returns {string[]}
   */
  #unused(type, path, used, visited) {
    if (visited.has(type)) return [];
    visited.add(type);
    /** @type {(type: ts.Type, path: string) => string[]} */
    const search = (type, path) => this.#unused(type, path, used, visited);
    if (type.isUnion()) return type.types.flatMap((alternative) => search(alternative, path));
    if (this.#checker.isArrayType(type) || this.#checker.isTupleType(type)) {
      return this.#elements(type).flatMap((element) => search(element, `${path}[]`));
    }
    if (!hasFields(type)) return [];
    const inFields = type.getProperties().flatMap((field) => {
      const place = within(path, field.name);
      if (!used.has(declarationOf(field))) return [`${place} is declared, but never came`];
      return search(this.#checker.getTypeOfSymbol(field), place);
    });
    const entry = entryType(type);
    return [...inFields, ...(entry ? search(entry, within(path, "*")) : [])];
  }

  /** @param {ts.Type} type An array, which has one, or a tuple. */
  #elements(type) {
    return this.#checker.getTypeArguments(/** @type {ts.TypeReference} */ (type));
  }
}

/** @param {ts.Type} type */
function alternatives(type) {
  return type.isUnion() ? type.types : [type];
}

/** @param {ts.Type} type */
function hasFields(type) {
  return Boolean(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
}

/** @param {ts.Type} type If it is a `Record`, this is the type of its entries. */
function entryType(type) {
  return type.getStringIndexType() ?? type.getNumberIndexType();
}

/**
 * A field counts as used wherever its declaration is, whichever type it was reached through.
 * @param {ts.Symbol} field
 */
function declarationOf(field) {
  return field.declarations?.[0] ?? field;
}

/** @param {Finding[]} findings */
function faultsOf(findings) {
  return findings.flatMap((finding) => ("fault" in finding ? finding.fault : []));
}

/**
 * @param {string} path
 * @param {string} name
 */
function within(path, name) {
  return path ? `${path}.${name}` : name;
}

/** @param {unknown} value */
function describe(value) {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return value instanceof Object ? "an object" : JSON.stringify(value);
}
