// What outlasts a visit, where the browser allows that.
import { Opened } from "./module";

export class Store {
    /** What the browser would not take lasts for this visit only. */
    private readonly unstored = new Map<string, string>();

    constructor(private readonly page: Opened) {}

    read(key: string, id = this.page.ids[0]): string | null {
        if (id === this.page.ids[0] && this.unstored.has(key))
            return this.unstored.get(key)!;
        try {
            return localStorage.getItem(`graze/${id}/${key}`);
        } catch {
            return null;
        }
    }

    /** What this page has under that key, and then what pages of earlier releases left for the same content. */
    readAll(key: string): string[] {
        return this.page.ids.flatMap(id => this.read(key, id) ?? []);
    }

    write(key: string, text: string): void {
        try {
            localStorage.setItem(`graze/${this.page.ids[0]}/${key}`, text);
            this.unstored.delete(key);
        } catch {
            this.unstored.set(key, text);
        }
    }
}
