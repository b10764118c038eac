/** Each opens as a tab. A test runs them all. */
export const EXAMPLES: string[] = [
  `# Anyone may ask this. For Spanish, add the header
# { "Accept-Language": "es" } below.
query ServiceTimes {
  church {
    name
    city
    serviceTimes {
      name
      weekday
      time
    }
  }
}
`,
  `query Gallery {
  gallery(limit: 4) {
    id
    title
    imageUrl
    eventDate
    category
  }
}
`,
  `# Make a token with
#   npm run -s cli -- token create --name Sandbox --scope admin:users
# and add the header { "Authorization": "Bearer ff_…" } below.
query Staff {
  users(isStaffOnly: true, first: 10) {
    totalCount
    nodes {
      fullName
      roles
    }
  }
}
`,
  `# Needs admin:settings. The address is wrong on purpose: nothing
# changes, and the answer shows what a user error looks like.
mutation UserErrors {
  churchUpdate(input: { email: "not an address" }) {
    userErrors {
      code
      field
      message
    }
  }
}
`,
];
