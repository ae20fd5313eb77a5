// Preloaded into a measured process. The peak covers its worker threads too.
process.on('exit', () => process.stderr.write(`\npeak-kilobytes ${process.resourceUsage().maxRSS}\n`))
