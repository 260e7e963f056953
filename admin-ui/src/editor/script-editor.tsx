import './script-editor.css';
import type { CompletionContext } from '@codemirror/autocomplete';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { defaultHighlightStyle, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, type Text } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, keymap, placeholder as showPlaceholder } from '@codemirror/view';
import { Box, useComputedColorScheme } from '@mantine/core';
import { basicSetup } from 'codemirror';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useRules } from '../rules/queries.js';
import { complete } from './completion.js';

/** Lines and columns count from 1, within the script. A `Problem` fits. */
export interface ScriptProblem {
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly severity?: 'error' | 'warning';
}

interface Props {
  readonly value: string;
  onChange(value: string): void;
  /** Whose names are completed. */
  readonly world: string;
  readonly problems?: readonly ScriptProblem[];
  /** For screen readers. */
  readonly label?: string;
  readonly placeholder?: string;
  /** Those that the script can see, such as `$object`. */
  readonly variables?: readonly string[];
  readonly minLines?: number;
  readonly readOnly?: boolean;
  /** Takes the focus, with this line selected. */
  readonly focusLine?: number;
  /** Called on Ctrl+Enter. */
  onSubmit?(): void;
}

/** CodeMirror's own orange is too faint on white. */
const light = syntaxHighlighting(
  HighlightStyle.define(
    defaultHighlightStyle.specs.map((spec) => (spec.color === '#e40' ? { ...spec, color: '#a11' } : spec)),
  ),
);
const settings = new Compartment();
const fromProps = Annotation.define<true>();

function lineOf(doc: Text, line: number): { from: number; to: number } {
  return doc.line(Math.max(1, Math.min(line, doc.lines)));
}

function toDiagnostic(doc: Text, { line, column, message, severity = 'error' }: ScriptProblem): Diagnostic {
  const { from: start, to: end } = lineOf(doc, line);
  const from = Math.min(start + Math.max(column, 1) - 1, end);
  const token = /^(?:[$\w]+|'[^']*'|"[^"]*"|.)?/.exec(doc.sliceString(from, end))?.[0] ?? '';
  return { from, to: from + token.length, message, severity };
}

export function ScriptEditor(props: Props): ReactNode {
  const { value, problems, label = 'Script', placeholder = '', minLines = 3, readOnly = false, focusLine } = props;
  const rules = useRules(props.world).data;
  const dark = useComputedColorScheme() === 'dark';
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();

  const change = useEffectEvent((text: string) => props.onChange(text));
  const submit = useEffectEvent(() => {
    props.onSubmit?.();
    return props.onSubmit !== undefined;
  });
  const autocomplete = useEffectEvent((context: CompletionContext) =>
    complete(context, { rules, variables: props.variables ?? [] }),
  );
  const initialText = useEffectEvent(() => value);

  useEffect(() => {
    const made = new EditorView({
      parent: parent.current as HTMLElement,
      doc: initialText(),
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run: () => submit() }]),
        basicSetup,
        javascript(),
        javascriptLanguage.data.of({ autocomplete: (context: CompletionContext) => autocomplete(context) }),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((one) => one.annotation(fromProps))) change(state.doc.toString());
        }),
        settings.of([]),
      ],
    });
    setView(made);
    return () => made.destroy();
  }, []);

  useEffect(() => {
    view?.dispatch({
      effects: settings.reconfigure([
        dark ? oneDark : light,
        placeholder ? showPlaceholder(placeholder) : [],
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      ]),
    });
  }, [view, dark, placeholder, readOnly, label]);

  useEffect(() => {
    if (view && view.state.doc.toString() !== value)
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: value },
        annotations: fromProps.of(true),
      });
  }, [view, value]);

  // By content, so that a list made anew on each render does not undo the editor's own tracking of the marks.
  const listed = JSON.stringify(problems ?? []);
  useEffect(() => {
    const found: ScriptProblem[] = JSON.parse(listed);
    view?.dispatch(
      setDiagnostics(
        view.state,
        found.map((problem) => toDiagnostic(view.state.doc, problem)),
      ),
    );
  }, [view, listed]);

  useEffect(() => {
    if (!view || focusLine === undefined) return;
    const { from, to } = lineOf(view.state.doc, focusLine);
    view.dispatch({ selection: { anchor: to, head: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    view.focus();
  }, [view, focusLine]);

  return <Box ref={parent} className="script-editor" style={{ '--lines': minLines }} />;
}
