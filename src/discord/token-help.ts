export const TOKEN_HELP =
  'Create an application at https://discord.com/developers/applications, press Reset Token on its Bot page, and put ' +
  'DISCORD_TOKEN=<the token> in a file named .env. To try Wheelman with no token, use: npm run practice';
