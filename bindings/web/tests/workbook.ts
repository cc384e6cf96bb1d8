// Writes the smallest workbooks that a reader takes.
import { crc32 } from "node:zlib";

export type Tabs = Record<string, string[][]>;

/** An archive whose files are stored as they are. */
function zip(files: Record<string, string>): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
  const longs = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  let [entries, index] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const sizes = longs(crc32(content), content.length, content.length);
    const facts = Buffer.concat([words(20, 0, 0, 0, 33), sizes, words(name.length, 0)]);
    const place = [words(0, 0, 0), longs(0, entries.length)];
    index = Buffer.concat([index, longs(0x02014b50), words(20), facts, ...place, name]);
    entries = Buffer.concat([entries, longs(0x04034b50), facts, name, content]);
  }
  const count = Object.keys(files).length;
  const end = [longs(0x06054b50), words(0, 0, count, count), longs(index.length, entries.length)];
  return Buffer.concat([entries, index, ...end, words(0)]);
}

const each = <T>(items: T[], write: (item: T, at: number) => string) => items.map(write).join("");

export function ods(tabs: Tabs): Buffer {
  const cell = (text: string) =>
    `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells: string[]) => `<table:table-row>${each(cells, cell)}</table:table-row>`;
  const tables = each(
    Object.entries(tabs),
    ([name, rows]) => `<table:table table:name="${name}">${each(rows, row)}</table:table>`,
  );
  return zip({ "content.xml": `<office:document-content>${tables}</office:document-content>` });
}

export function xlsx(tabs: Tabs): Buffer {
  const names = Object.keys(tabs);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells: string[]) => `<row>${each(cells, cell)}</row>`;
  const sheets = each(
    names,
    (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="t${at}"/>`,
  );
  const links = each(
    names,
    (_, at) => `<Relationship Id="t${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const parts = names.map((name, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><sheetData>${each(tabs[name]!, row)}</sheetData></worksheet>`,
  ]);
  return zip({
    "_rels/.rels": `<Relationships><Relationship Id="w" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${sheets}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    ...Object.fromEntries(parts),
  });
}
