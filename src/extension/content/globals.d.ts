// What the injected scripts leave in the extension's isolated world. The page cannot see these.
declare var feedMarkContent: (call: string) => Promise<string>;
declare var feedMarkCollector: ((call: string) => Promise<string>) | undefined;
declare var feedMarkCaptured: import('../../page/captured.ts').Captured | undefined;
declare var feedMarkBaseline: (call: string) => Promise<string>;
