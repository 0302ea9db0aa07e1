import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { EditorState } from "@codemirror/state";
import { decodeText, encodeText } from "../../src/bytes/text";
import { rowsAfter } from "../../src/editor/row-edits";
import { exampleWork, FIRST_EXAMPLE } from "../../src/guide/examples";
import { markRows } from "../../src/model/marking";
import { hasOwnText } from "../../src/model/work/work";
import { toFragment } from "../../src/state/link";
import { importing, never, newSession } from "../support/model";
import { seeded } from "../support/random";

const EXAMPLE = exampleWork(FIRST_EXAMPLE, "en");

const linesOf = (rows) =>
  [...rows].map(({ url, marks }) => [url, ...marks.map((mark) => `${mark.crawler}:${mark.expectation}`)].join(" "));

const pictureOf = (work) => ({ ...work, typed: linesOf(work.typed), marked: linesOf(work.marked) });

/** Keeps its own account of the rows, as plain objects, and holds the model to it. */
class Walk {
  made = 0;
  /** By id: what each work in Recent work must be. */
  works = new Map();
  /** The rows that each work had, by the work's value, which undo and redo return to. */
  accounts = new WeakMap();

  constructor(seed) {
    this.random = seeded(seed);
    this.scope = `walk ${seed}`;
    this.page = newSession(this.scope);
    this.page.session.show(EXAMPLE);
    this.rows = EXAMPLE.typed.urls().map((url) => ({ url, marks: {} }));
  }

  get work() {
    return this.page.playground.work.value;
  }

  word(kind) {
    return `${kind}${this.made++}x`;
  }

  someRow() {
    return this.random.below(this.rows.length);
  }

  editList(place, userEvent) {
    const { playground } = this.page;
    const state = EditorState.create({ doc: this.work.typed.urls().join("\n") });
    const rows = rowsAfter(state.update({ changes: place(state.doc), userEvent }), this.work.typed);
    playground.change({ typed: rows }, this.random.pick(["urls", undefined]));
  }

  steps = {
    type: () => {
      const robots = encodeText(`${decodeText(this.work.robots)}Disallow: /${this.word("r")}\n`);
      this.page.playground.change({ robots }, "robots");
    },
    pasteOver: () => void this.page.session.pasteFile(encodeText(`User-agent: *\n# ${this.word("pasted")}\n`)),
    open: () => {
      const lines = this.work.hasExampleRows ? [] : this.rows;
      const paths = lines.filter(({ url }) => url).map(({ url }) => ({ url, marks: {} }));
      const kept = hasOwnText(this.work) ? paths : lines;
      this.rows = kept.length > 0 ? kept : [{ url: "", marks: {} }];
      this.page.session.openFile({ name: this.word("file"), robots: encodeText(`# ${this.word("opened")}\n`) });
    },
    import: async () => {
      if (this.work.hasExampleRows) this.rows = [{ url: "", marks: {} }];
      await importing(this.page.playground, `URL,A\n/${this.word("u")},${this.word("cell")}`);
    },
    editRow: () => {
      const [index, insert] = [this.someRow(), `/${this.word("e")}`];
      this.editList((doc) => ({ from: doc.line(index + 1).to, insert }), "input.type");
      this.rows = this.rows.with(index, { ...this.rows[index], url: this.rows[index].url + insert });
    },
    newRow: () => {
      const [index, url] = [this.someRow(), `/${this.word("n")}`];
      this.editList((doc) => ({ from: doc.line(index + 1).from, insert: `${url}\n` }), "input.paste");
      this.rows = this.rows.toSpliced(index, 0, { url, marks: {} });
    },
    deleteRow: () => {
      const index = this.someRow();
      if (index === this.rows.length - 1) return;
      this.editList((doc) => ({ from: doc.line(index + 1).from, to: doc.line(index + 2).from }), "delete");
      this.rows = this.rows.toSpliced(index, 1);
    },
    mark: async () => {
      const [index, crawler] = [this.someRow(), this.random.pick(["GPTBot", "Googlebot"])];
      const expectation = this.random.pick(["allowed", "blocked", null]);
      await markRows(this.page.playground, [index], crawler, expectation);
      const row = this.rows[index];
      if (row.url) this.rows = this.rows.with(index, { ...row, marks: { ...row.marks, [crawler]: expectation } });
    },
    fix: async () => {
      const { playground } = this.page;
      const plan = {
        kind: "target",
        verdict: "blocked",
        target: { kind: "url", name: `/${this.word("f")}` },
        example: "",
      };
      playground.change({ robots: (await playground.questions.preview(this.work.robots, plan, "en", never)).after });
    },
    pastePage: () => void this.page.playground.change({ pastedPage: this.word("page") }, "page"),
    name: () => void this.page.playground.change({ title: this.word("title") }, "title"),
    undo: () => this.travel(() => this.page.session.undo()),
    redo: () => this.travel(() => this.page.playground.redo()),
    switch: () => this.works.size > 0 && this.openSaved(this.random.pick([...this.works.keys()])),
    reload: async () => {
      const { id, library } = this.page.session;
      if (!id) return;
      // Half of the pages leave with their last step unsaved.
      if (this.random.below(2)) await library.rest();
      this.page.stop();
      assert(library.stash());
      this.page = newSession(this.scope, { onFork: () => assert.fail("a reload is no other tab") });
      await this.page.session.library.recover();
      await this.openSaved(id);
    },
  };

  travel(go) {
    go();
    this.rows = this.accounts.get(this.work);
  }

  async openSaved(id) {
    await this.page.session.openSaved(id);
    const { picture, rows } = this.works.get(id);
    assert.deepEqual(pictureOf(this.work), picture);
    assert.equal(this.page.session.canUndo.value, false);
    this.rows = rows;
  }

  async take(name) {
    this.accounts.set(this.work, this.rows);
    const before = { picture: pictureOf(this.work), rows: this.rows };
    await this.steps[name]();
    const { session } = this.page;
    if (session.id) this.works.set(session.id, { picture: pictureOf(this.work), rows: this.rows });
    for (const { id } of await session.library.list()) {
      if (this.works.has(id)) continue;
      assert.equal(name, "pasteOver");
      this.works.set(id, before);
    }
  }

  checkRows() {
    const entries = (object, glue) =>
      Object.entries(object).flatMap(([key, value]) => (value ? key + glue + value : []));
    const expected = this.rows.map(({ url, marks }) => [url, ...entries(marks, ":").sort()].join(" "));
    assert.deepEqual(linesOf(this.work.typed), expected);
  }

  checkUndoThenRedo() {
    const { playground } = this.page;
    if (!playground.history.latest.value) return;
    const work = this.work;
    playground.undo();
    assert.notEqual(this.work, work);
    playground.redo();
    assert.equal(this.work, work);
  }

  async checkOtherWorks() {
    for (const [id, { picture }] of this.works) {
      assert.deepEqual(pictureOf((await this.page.session.library.load(id)).draft.latest), picture);
    }
  }

  async checkLink() {
    const { robots, typed: rows, title, name, baseline } = this.work;
    const withBaseline = this.random.below(2) === 0;
    const fragment = await toFragment(this.work, { withBaseline });
    const json = gunzipSync(Buffer.from(fragment.slice(3), "base64url")).toString();
    const ticked = withBaseline && baseline ? [baseline.name, decodeText(baseline.source)] : [];
    const shown = [decodeText(robots), ...rows.urls(), title ?? name, ...ticked].join();
    for (const word of json.match(/(?<=\W|\\n)[a-z]+\d+x/g) ?? [])
      assert(shown.includes(word), `the link holds ${word}`);
  }
}

for (const seed of [1, 2, 3, 4, 5, 6]) {
  test(`a random walk over the model loses, mixes and leaks nothing: seed ${seed}`, async (t) => {
    const walk = new Walk(seed);
    t.after(() => walk.page.stop());
    const taken = [];
    try {
      for (let i = 0; i < 150; i++) {
        taken.push(walk.random.pick(Object.keys(walk.steps)));
        await walk.take(taken.at(-1));
        walk.checkRows();
        walk.checkUndoThenRedo();
        await walk.checkOtherWorks();
        await walk.checkLink();
      }
    } catch (error) {
      t.diagnostic(taken.join(" "));
      throw error;
    }
  });
}
