/** The controls that every screen has. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { findQrReader } from '../../scripts/programs.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
export const heading = (page, name) => page.getByRole('heading', { name });
export const notice = (page, text) => page.getByRole('alert').filter({ hasText: text }).last();

/** Presses a button in the table's menu. */
export async function fromMenu(page, name) {
  await button(page, 'Table menu').click();
  await button(page, name).click();
}

/** Answers a sheet that asks again. */
export async function confirm(page, name) {
  await button(page.getByRole('dialog').last(), name).click();
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** What a phone's camera reads in the QR code on a page, or in a part of one. */
export async function scan(shown) {
  const path = test.info().outputPath('qr-code.png');
  await shown.screenshot({ path });
  return execFileSync(findQrReader(), ['--quiet', '--raw', path], { encoding: 'utf8', stdio: 'pipe' }).trim();
}
