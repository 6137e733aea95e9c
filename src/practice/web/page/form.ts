import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { literal, html as taggedHtml } from 'lit/static-html.js';
import type { ModalForm } from '../../fake-discord/component-limits.ts';
import type { Input } from '../protocol.ts';
import { selectOptions } from './message.ts';

type Field = ModalForm['components'][number];

function fieldView({ input }: Field): TemplateResult {
  const [name, required] = [input.custom_id, input.required !== false];
  switch (input.type) {
    case ComponentType.StringSelect:
      return html`<select name=${name} ?required=${required}>${selectOptions(input)}</select>`;
    case ComponentType.FileUpload:
      return html`<input type="file" name=${name} ?required=${required} />`;
    case ComponentType.TextInput: {
      const tag = input.style === TextInputStyle.Paragraph ? literal`textarea` : literal`input`;
      return taggedHtml`<${tag}
        name=${name}
        ?required=${required}
        minlength=${input.min_length ?? 0}
        maxlength=${input.max_length ?? 4000}
        placeholder=${input.placeholder ?? ''}
        .value=${input.value ?? ''}
      ></${tag}>`;
    }
  }
}

/** As a script would give it: a select's option by its label, and an upload by its name. */
function answerOf({ input }: Field, data: FormData): string {
  const given = data.get(input.custom_id) ?? '';
  if (given instanceof File) return given.name;
  if (input.type !== ComponentType.StringSelect) return given;
  return input.options.find(({ value }) => value === given)?.label ?? '';
}

type Table = {
  send(input: Input, files: File[]): void;
  close(): void;
  waiting: boolean;
  problem: string;
};

function showModal(dialog?: Element): void {
  // A dialog can open only once it is in the document.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}

/** A modal. It stays open, with what was typed, until it is taken or cancelled. */
export function formView({ title, components }: ModalForm, { send, close, waiting, problem }: Table): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!(event.target instanceof HTMLFormElement)) return;
    const data = new FormData(event.target);
    const answers = Object.fromEntries(components.map((field) => [field.label, answerOf(field, data)]));
    const files = [...data.values()].filter((value) => value instanceof File).filter(({ name }) => name);
    send({ kind: 'submit', answers }, files);
  };
  return html`<dialog ${ref(showModal)} @close=${close}>
    <form @submit=${submit}>
      <h2>${title}</h2>
      ${components.map((field) => html`<label>${field.label}${fieldView(field)}</label>`)}
      ${problem ? html`<p role="alert">${problem}</p>` : nothing}
      <p>
        <button type="button" @click=${close}>Cancel</button>
        <button class="main" ?disabled=${waiting} aria-busy=${waiting}>Submit</button>
      </p>
    </form>
  </dialog>`;
}
