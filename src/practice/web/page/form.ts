import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { html, render, type TemplateResult } from 'lit';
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

/** Shows a modal until it is submitted or cancelled. */
export function openForm({ title, components }: ModalForm, send: (input: Input, files: File[]) => void): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  const submit = ({ target }: Event): void => {
    if (!(target instanceof HTMLFormElement)) return;
    const data = new FormData(target);
    const answers = Object.fromEntries(components.map((field) => [field.label, answerOf(field, data)]));
    const files = [...data.values()].filter((value) => value instanceof File).filter(({ name }) => name);
    send({ kind: 'submit', answers }, files);
  };
  render(
    html`<form method="dialog" @submit=${submit}>
      <h2>${title}</h2>
      ${components.map((field) => html`<label>${field.label}${fieldView(field)}</label>`)}
      <p>
        <button type="button" @click=${() => dialog.close()}>Cancel</button>
        <button class="main">Submit</button>
      </p>
    </form>`,
    dialog,
  );
  dialog.addEventListener('close', () => dialog.remove());
  dialog.showModal();
}
